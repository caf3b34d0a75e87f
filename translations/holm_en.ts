<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB" sourcelanguage="en_GB">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>The best possible game to %1 adds %n building(s).</source>
        <translation>
            <numerusform>The best possible game to %1 adds %n building.</numerusform>
            <numerusform>The best possible game to %1 adds %n buildings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A good guess, not proven best, adds %n building(s) by %1.</source>
        <translation>
            <numerusform>A good guess, not proven best, adds %n building by %1.</numerusform>
            <numerusform>A good guess, not proven best, adds %n buildings by %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of sand became bare land.</source>
        <translation>
            <numerusform>%n cell of sand became bare land.</numerusform>
            <numerusform>%n cells of sand became bare land.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of marsh and rock became forest.</source>
        <translation>
            <numerusform>%n cell of marsh and rock became forest.</numerusform>
            <numerusform>%n cells of marsh and rock became forest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n house(s) on damaged lots had no room.</source>
        <translation>
            <numerusform>%n house on damaged lots had no room.</numerusform>
            <numerusform>%n houses on damaged lots had no room.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged or overlapping building(s) kept working.</source>
        <translation>
            <numerusform>%n damaged or overlapping building kept working.</numerusform>
            <numerusform>%n damaged or overlapping buildings kept working.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) from an extended tile set became churches.</source>
        <translation>
            <numerusform>%n building from an extended tile set became a church.</numerusform>
            <numerusform>%n buildings from an extended tile set became churches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of missing buildings became wire or rubble.</source>
        <translation>
            <numerusform>%n cell of missing buildings became wire or rubble.</numerusform>
            <numerusform>%n cells of missing buildings became wire or rubble.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unknown tile(s) became bare land.</source>
        <translation>
            <numerusform>%n unknown tile became bare land.</numerusform>
            <numerusform>%n unknown tiles became bare land.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Closed %n open drawbridge(s).</source>
        <translation>
            <numerusform>Closed %n open drawbridge.</numerusform>
            <numerusform>Closed %n open drawbridges.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Within %n year(s): %1</source>
        <extracomment>%1 is a list of goals, such as &quot;Crime below 60 · Population above 2,000&quot;.</extracomment>
        <translation>
            <numerusform>Within %n year: %1</numerusform>
            <numerusform>Within %n years: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n year(s): %1</source>
        <translation>
            <numerusform>After %n year: %1</numerusform>
            <numerusform>After %n years: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) left</source>
        <translation>
            <numerusform>%n month left</numerusform>
            <numerusform>%n months left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) left</source>
        <translation>
            <numerusform>%n year left</numerusform>
            <numerusform>%n years left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wait %n tick(s), until %2. Then build: %1.</source>
        <translation>
            <numerusform>Wait %n tick, until %2. Then build: %1.</numerusform>
            <numerusform>Wait %n ticks, until %2. Then build: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One plant powers the whole town. It has %n plant(s).</source>
        <translation>
            <numerusform>One plant powers the whole town. It has %n plant.</numerusform>
            <numerusform>One plant powers the whole town. It has %n plants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n year</numerusform>
            <numerusform>%n years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln building(s)</source>
        <translation>
            <numerusform>%Ln building</numerusform>
            <numerusform>%Ln buildings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of road, rail or wire</source>
        <translation>
            <numerusform>%Ln cell of road, rail or wire</numerusform>
            <numerusform>%Ln cells of road, rail or wire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of land</source>
        <translation>
            <numerusform>%Ln cell of land</numerusform>
            <numerusform>%Ln cells of land</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s) in trouble</source>
        <translation>
            <numerusform>%n zone in trouble</numerusform>
            <numerusform>%n zones in trouble</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) that the format does not have became rubble.</source>
        <translation>
            <numerusform>%n building that the format does not have became rubble.</numerusform>
            <numerusform>%n buildings that the format does not have became rubble.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lots or cells were skipped on %n more line(s).</source>
        <translation>
            <numerusform>Lots or cells were skipped on %n more line.</numerusform>
            <numerusform>Lots or cells were skipped on %n more lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n lot(s). At %1 %2: %3</source>
        <translation>
            <numerusform>Skipped %n lot. At %1 %2: %3</numerusform>
            <numerusform>Skipped %n lots. At %1 %2: %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n cell(s). At %1 %2: %3</source>
        <translation>
            <numerusform>Skipped %n cell. At %1 %2: %3</numerusform>
            <numerusform>Skipped %n cells. At %1 %2: %3</numerusform>
        </translation>
    </message>
</context>
</TS>
