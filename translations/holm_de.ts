<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>Tr</name>
    <message>
        <source>Write over a file that would otherwise be refused.</source>
        <translation>Eine Datei überschreiben, die sonst abgelehnt würde.</translation>
    </message>
    <message>
        <source>Give a .cty file the header that the games of 1989 need.</source>
        <translation>Einer .cty-Datei den Header geben, den die Spiele von 1989 brauchen.</translation>
    </message>
    <message>
        <source>It already exists. Add --force to replace it.</source>
        <translation>Die Datei existiert bereits. Mit --force wird sie ersetzt.</translation>
    </message>
    <message>
        <source>It is the input, and a .cty file holds less than a city. Add --force to replace it.</source>
        <translation>Dies ist die Eingabedatei, und eine .cty-Datei fasst nicht alles aus einer Stadt. Mit --force wird sie ersetzt.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Usage: holm-cli %1 [options]</source>
        <translation>Aufruf: holm-cli %1 [Optionen]</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>An output’s name is empty.</source>
        <translation>Der Name einer Ausgabe ist leer.</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>It is an input of this command.</source>
        <translation>Die Datei ist eine Eingabe dieses Befehls.</translation>
    </message>
    <message>
        <source>Prints a summary of a city as one JSON object.</source>
        <translation>Gibt eine Übersicht über eine Stadt als ein JSON-Objekt aus.</translation>
    </message>
    <message>
        <source>A .holm or .cty file.</source>
        <translation>Eine .holm- oder .cty-Datei.</translation>
    </message>
    <message>
        <source>Writes a city in the format that the extension of OUT asks for.</source>
        <translation>Schreibt eine Stadt in dem Format, das die Endung von OUT vorgibt.</translation>
    </message>
    <message>
        <source>A name that ends in .holm or .cty.</source>
        <translation>Ein Name, der auf .holm oder .cty endet.</translation>
    </message>
    <message>
        <source>Fill a larger map, of W x H cells, with copies of the city.</source>
        <translation>Eine größere Karte von W x H Feldern mit Kopien der Stadt füllen.</translation>
    </message>
    <message>
        <source>Make an empty city.</source>
        <translation>Eine leere Stadt erstellen.</translation>
    </message>
    <message>
        <source>Print a summary of a city as JSON.</source>
        <translation>Eine Stadtübersicht als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Write a city as .holm or .cty.</source>
        <translation>Eine Stadt als .holm oder .cty schreiben.</translation>
    </message>
    <message>
        <source>Play a script and some years.</source>
        <translation>Ein Skript und einige Jahre spielen.</translation>
    </message>
    <message>
        <source>Draw the map as a PNG picture.</source>
        <translation>Die Karte als PNG-Bild zeichnen.</translation>
    </message>
    <message>
        <source>Replay a Town game, or find the best one.</source>
        <translation>Ein Town-Spiel nachspielen oder das beste finden.</translation>
    </message>
    <message>
        <source>“holm-cli COMMAND --help” shows a command’s options.</source>
        <translation>„holm-cli COMMAND --help“ zeigt die Optionen eines Befehls.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Siehe „%1 --help“.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Makes an empty city. Where there is a choice, the first is the default.</source>
        <translation>Erstellt eine leere Stadt. Bei einer Auswahl ist der erste Wert die Vorgabe.</translation>
    </message>
    <message>
        <source>The map’s size in cells (120x100).</source>
        <translation>Die Kartengröße in Feldern (120x100).</translation>
    </message>
    <message>
        <source>The share of water.</source>
        <translation>Der Wasseranteil.</translation>
    </message>
    <message>
        <source>The same seed gives the same city (0).</source>
        <translation>Derselbe Startwert ergibt dieselbe Stadt (0).</translation>
    </message>
    <message>
        <source>The city’s name. Without it, the file’s.</source>
        <translation>Der Name der Stadt. Ohne Angabe der Dateiname.</translation>
    </message>
    <message>
        <source>Draws the whole map as a PNG picture.</source>
        <translation>Zeichnet die ganze Karte als PNG-Bild.</translation>
    </message>
    <message>
        <source>The picture; - is standard output.</source>
        <translation>Das Bild; - ist die Standardausgabe.</translation>
    </message>
    <message>
        <source>The side of a cell (16, or less on a large map).</source>
        <translation>Die Seitenlänge eines Felds (16, bei großen Karten weniger).</translation>
    </message>
    <message>
        <source>The name “%1” must end in .png.</source>
        <translation>Der Name „%1“ muss auf .png enden.</translation>
    </message>
    <message>
        <source>This game has no “%1” overlay.</source>
        <translation>Dieses Spiel hat keine Ebene „%1“.</translation>
    </message>
    <message>
        <source>Plays a city: first the settings, then the script, then the years.</source>
        <translation>Spielt eine Stadt: erst die Einstellungen, dann das Skript, dann die Jahre.</translation>
    </message>
    <message>
        <source>Start the random numbers afresh. Without it, the city’s own go on.</source>
        <translation>Die Zufallszahlen neu starten. Ohne Angabe laufen die der Stadt weiter.</translation>
    </message>
    <message>
        <source>Set the funds.</source>
        <translation>Den Kassenstand festlegen.</translation>
    </message>
    <message>
        <source>Carry out these commands, such as “road 10 5 30 5”; - is standard input.</source>
        <translation>Diese Befehle ausführen, etwa „road 10 5 30 5“; - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Play so many years (0).</source>
        <translation>So viele Jahre spielen (0).</translation>
    </message>
    <message>
        <source>Write a row of figures for each year; - is standard output.</source>
        <translation>Pro Jahr eine Zeile mit Zahlen schreiben; - ist die Standardausgabe.</translation>
    </message>
    <message>
        <source>Save the city at the end, as .holm or .cty.</source>
        <translation>Die Stadt am Ende als .holm oder .cty speichern.</translation>
    </message>
    <message>
        <source>CITY and --script cannot both be standard input.</source>
        <translation>CITY und --script können nicht beide die Standardeingabe sein.</translation>
    </message>
    <message>
        <source>--csv and --save need different files.</source>
        <translation>--csv und --save brauchen verschiedene Dateien.</translation>
    </message>
    <message>
        <source>Play these keys, one a tick. With --solve, search from where they end.</source>
        <translation>Diese Tasten spielen, eine pro Takt. Mit --solve beginnt die Suche danach.</translation>
    </message>
    <message>
        <source>Search for the highest final population.</source>
        <translation>Nach der höchsten Einwohnerzahl am Spielende suchen.</translation>
    </message>
    <message>
        <source>Start from a saved town, not from the original game.</source>
        <translation>Mit einer gespeicherten Stadt statt mit dem Originalspiel beginnen.</translation>
    </message>
    <message>
        <source>Start with this money, in millions (default 20).</source>
        <translation>Mit so viel Geld beginnen, in Millionen (Vorgabe 20).</translation>
    </message>
    <message>
        <source>The size of the island (default 16x11).</source>
        <translation>Die Größe der Insel (Vorgabe 16x11).</translation>
    </message>
    <message>
        <source>Where the cursor starts (default 9,9).</source>
        <translation>Die Startposition des Cursors (Vorgabe 9,9).</translation>
    </message>
    <message>
        <source>Write the state after each tick.</source>
        <translation>Den Zustand nach jedem Takt schreiben.</translation>
    </message>
    <message>
        <source>Write the keys of the best game by keyboard.</source>
        <translation>Die Tasten des besten Tastaturspiels schreiben.</translation>
    </message>
    <message>
        <source>Write the best game as a script.</source>
        <translation>Das beste Spiel als Skript schreiben.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 kann nicht mit --%2 verwendet werden.</translation>
    </message>
    <message>
        <source>Give --keys FILE to replay a game, or --solve to find the best one.</source>
        <translation>Geben Sie --keys FILE an, um ein Spiel nachzuspielen, oder --solve, um das beste zu finden.</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 erfordert --%2.</translation>
    </message>
    <message>
        <source>--%1 and --%2 name the same file.</source>
        <translation>--%1 und --%2 nennen dieselbe Datei.</translation>
    </message>
    <message>
        <source>--cursor must be from 0,0 to %1,%2.</source>
        <translation>--cursor muss zwischen 0,0 und %1,%2 liegen.</translation>
    </message>
    <message numerus="yes">
        <source>The best possible game to %1 adds %n building(s).</source>
        <translation>
            <numerusform>Im bestmöglichen Spiel kommt bis %1 noch %n Gebäude hinzu.</numerusform>
            <numerusform>Im bestmöglichen Spiel kommen bis %1 noch %n Gebäude hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A good guess, not proven best, adds %n building(s) by %1.</source>
        <translation>
            <numerusform>In einer guten, nicht nachweislich besten Lösung kommt bis %1 noch %n Gebäude hinzu.</numerusform>
            <numerusform>In einer guten, nicht nachweislich besten Lösung kommen bis %1 noch %n Gebäude hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>A city editor and simulator.</source>
        <translation>Ein Stadteditor und -simulator.</translation>
    </message>
    <message>
        <source>Play Sandworm, the arcade game.</source>
        <translation>Das Arcade-Spiel Sandwurm spielen.</translation>
    </message>
    <message>
        <source>A .holm or .cty file to open.</source>
        <translation>Eine zu öffnende .holm- oder .cty-Datei.</translation>
    </message>
    <message>
        <source>Holm opens one city at a time.</source>
        <translation>Holm öffnet immer nur eine Stadt.</translation>
    </message>
    <message>
        <source>This game is over, so there is nothing to forecast.</source>
        <translation>Dieses Spiel ist vorbei, es gibt nichts mehr vorherzusagen.</translation>
    </message>
    <message>
        <source>A forecast can have 1 to %1 runs of 1 to %2 years, and %3 years in all.</source>
        <translation>Eine Prognose kann 1 bis %1 Läufe von 1 bis %2 Jahren umfassen, insgesamt höchstens %3 Jahre.</translation>
    </message>
    <message>
        <source>Its history is damaged.</source>
        <translation>Die Verlaufsdaten sind beschädigt.</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Steuer</translation>
    </message>
    <message>
        <source>Transport funding</source>
        <translation>Verkehrsetat</translation>
    </message>
    <message>
        <source>Police funding</source>
        <translation>Polizeietat</translation>
    </message>
    <message>
        <source>Fire funding</source>
        <translation>Feuerwehretat</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Einwohner</translation>
    </message>
    <message>
        <source>Residents</source>
        <translation>Bewohner</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>Taxes</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Transport spending</source>
        <translation>Verkehrsausgaben</translation>
    </message>
    <message>
        <source>Police spending</source>
        <translation>Polizeiausgaben</translation>
    </message>
    <message>
        <source>Fire spending</source>
        <translation>Feuerwehrausgaben</translation>
    </message>
    <message>
        <source>Cash flow</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Residential share</source>
        <translation>Wohnanteil</translation>
    </message>
    <message>
        <source>Commercial share</source>
        <translation>Gewerbeanteil</translation>
    </message>
    <message>
        <source>Industrial share</source>
        <translation>Industrieanteil</translation>
    </message>
    <message>
        <source>Residential demand</source>
        <translation>Wohnnachfrage</translation>
    </message>
    <message>
        <source>Commercial demand</source>
        <translation>Gewerbenachfrage</translation>
    </message>
    <message>
        <source>Industrial demand</source>
        <translation>Industrienachfrage</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Ungleichgewicht</translation>
    </message>
    <message>
        <source>Crime</source>
        <translation>Kriminalität</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>Verschmutzung</translation>
    </message>
    <message>
        <source>Land value</source>
        <translation>Bodenwert</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Tax set to %1</source>
        <translation>Steuer auf %1 gesetzt</translation>
    </message>
    <message>
        <source>Built for %1</source>
        <translation>Für %1 gebaut</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Police cover</source>
        <translation>Polizeischutz</translation>
    </message>
    <message>
        <source>Fire cover</source>
        <translation>Brandschutz</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>In a disaster area</source>
        <translation>Im Katastrophengebiet</translation>
    </message>
    <message>
        <source>No power</source>
        <translation>Kein Strom</translation>
    </message>
    <message>
        <source>Not enough power</source>
        <translation>Zu wenig Strom</translation>
    </message>
    <message>
        <source>No road</source>
        <translation>Keine Straße</translation>
    </message>
    <message>
        <source>Trips fail</source>
        <translation>Fahrten scheitern</translation>
    </message>
    <message>
        <source>Too polluted</source>
        <translation>Zu verschmutzt</translation>
    </message>
    <message>
        <source>Land too cheap</source>
        <translation>Bodenwert zu niedrig</translation>
    </message>
    <message>
        <source>Demand is capped</source>
        <translation>Nachfrage gedeckelt</translation>
    </message>
    <message>
        <source>No demand</source>
        <translation>Keine Nachfrage</translation>
    </message>
    <message>
        <source>Too few neighbours</source>
        <translation>Zu wenige Nachbarn</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Zweig %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>That costs %1, and the city has %2.</source>
        <translation>Das kostet %1, und die Stadt hat %2.</translation>
    </message>
    <message>
        <source>A fire has broken out. Bulldoze around it to keep it from spreading.</source>
        <translation>Ein Brand ist ausgebrochen. Räumen Sie ringsum eine Schneise, damit er sich nicht ausbreitet.</translation>
    </message>
    <message>
        <source>The water is rising over the shore.</source>
        <translation>Das Wasser tritt über die Ufer.</translation>
    </message>
    <message>
        <source>An earthquake has struck. Bulldoze around the fires, and mend the power lines.</source>
        <translation>Die Erde hat gebebt. Räumen Sie Schneisen um die Brände und flicken Sie die Leitungen.</translation>
    </message>
    <message>
        <source>A tornado has touched down.</source>
        <translation>Ein Tornado zieht übers Land.</translation>
    </message>
    <message>
        <source>A monster has risen from the water, drawn by pollution.</source>
        <translation>Von der Verschmutzung angelockt, ist ein Monster aus dem Wasser gestiegen.</translation>
    </message>
    <message>
        <source>A nuclear plant has melted down.</source>
        <translation>In einem Kernkraftwerk gab es eine Kernschmelze.</translation>
    </message>
    <message>
        <source>There has been an explosion.</source>
        <translation>Es gab eine Explosion.</translation>
    </message>
    <message>
        <source>The city needs more residential zones.</source>
        <translation>Die Stadt braucht mehr Wohnzonen.</translation>
    </message>
    <message>
        <source>The city needs more commercial zones.</source>
        <translation>Die Stadt braucht mehr Gewerbezonen.</translation>
    </message>
    <message>
        <source>The city needs more industrial zones.</source>
        <translation>Die Stadt braucht mehr Industriezonen.</translation>
    </message>
    <message>
        <source>There are too few roads. Every zone needs one along a side.</source>
        <translation>Es gibt zu wenige Straßen. Jede Zone braucht eine an einer Seite.</translation>
    </message>
    <message>
        <source>So many zones will need rail: it carries trips with no traffic.</source>
        <translation>So viele Zonen brauchen Schienen: Bahnfahrten erzeugen keinen Verkehr.</translation>
    </message>
    <message>
        <source>Nothing grows without power. Build a plant.</source>
        <translation>Ohne Strom wächst nichts. Bauen Sie ein Kraftwerk.</translation>
    </message>
    <message>
        <source>The plants cannot supply the whole city. Build another.</source>
        <translation>Die Kraftwerke reichen nicht für die ganze Stadt. Bauen Sie noch eines.</translation>
    </message>
    <message>
        <source>Many buildings have no power. Check the wires.</source>
        <translation>Viele Gebäude haben keinen Strom. Prüfen Sie die Leitungen.</translation>
    </message>
    <message>
        <source>Commerce will not grow until the city has an airport.</source>
        <translation>Das Gewerbe wächst erst weiter, wenn die Stadt einen Flughafen hat.</translation>
    </message>
    <message>
        <source>Industry will not grow until the city has a seaport.</source>
        <translation>Die Industrie wächst erst weiter, wenn die Stadt einen Hafen hat.</translation>
    </message>
    <message>
        <source>Pollution is high. Keep industry and busy roads away from homes.</source>
        <translation>Die Verschmutzung ist hoch. Halten Sie Industrie und volle Straßen von Wohnzonen fern.</translation>
    </message>
    <message>
        <source>Crime is high. Police stations and dearer land bring it down.</source>
        <translation>Die Kriminalität ist hoch. Polizeiwachen und höhere Bodenwerte senken sie.</translation>
    </message>
    <message>
        <source>Traffic is heavy. Replace the busiest roads with rail.</source>
        <translation>Der Verkehr ist dicht. Ersetzen Sie die vollsten Straßen durch Schienen.</translation>
    </message>
    <message>
        <source>People want a fire station.</source>
        <translation>Die Bürger wollen eine Feuerwache.</translation>
    </message>
    <message>
        <source>People want a police station.</source>
        <translation>Die Bürger wollen eine Polizeiwache.</translation>
    </message>
    <message>
        <source>Roads and rails are crumbling for lack of funds.</source>
        <translation>Straßen und Schienen verfallen, weil Geld fehlt.</translation>
    </message>
    <message>
        <source>The fire service is short of funds.</source>
        <translation>Der Feuerwehr fehlt Geld.</translation>
    </message>
    <message>
        <source>The police are short of funds.</source>
        <translation>Der Polizei fehlt Geld.</translation>
    </message>
    <message>
        <source>The money ran out before all services were paid. Look at the budget.</source>
        <translation>Das Geld reichte nicht für alle Dienste. Prüfen Sie den Haushalt.</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Fire service</source>
        <translation>Feuerwehr</translation>
    </message>
    <message>
        <source>Police</source>
        <translation>Polizei</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Brand</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Flut</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Erdbeben</translation>
    </message>
    <message>
        <source>Tornado</source>
        <translation>Tornado</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Meltdown</source>
        <translation>Kernschmelze</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>There is no developed building that could catch fire.</source>
        <translation>Es gibt kein Gebäude, das Feuer fangen könnte.</translation>
    </message>
    <message>
        <source>There is no land beside water that could flood.</source>
        <translation>Es gibt kein Ufer, das überflutet werden könnte.</translation>
    </message>
    <message>
        <source>There is no water for the monster to rise from.</source>
        <translation>Es gibt kein Wasser, aus dem das Monster steigen könnte.</translation>
    </message>
    <message>
        <source>There is no nuclear plant that could melt down.</source>
        <translation>Es gibt kein Kernkraftwerk für eine Kernschmelze.</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Town</source>
        <comment>class of city</comment>
        <translation>Kleinstadt</translation>
    </message>
    <message>
        <source>City</source>
        <comment>class of city</comment>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Hauptstadt</translation>
    </message>
    <message>
        <source>Metropolis</source>
        <translation>Metropole</translation>
    </message>
    <message>
        <source>Megalopolis</source>
        <translation>Megalopolis</translation>
    </message>
    <message>
        <source>Housing costs</source>
        <translation>Wohnkosten</translation>
    </message>
    <message>
        <source>Unemployment</source>
        <translation>Arbeitslosigkeit</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Brände</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Capped demand</source>
        <translation>Gedeckelte Nachfrage</translation>
    </message>
    <message>
        <source>Collapsed demand</source>
        <translation>Nachfrageeinbruch</translation>
    </message>
    <message>
        <source>Population change</source>
        <translation>Zu- und Wegzug</translation>
    </message>
    <message>
        <source>Tax rate</source>
        <translation>Steuersatz</translation>
    </message>
    <message>
        <source>Blackouts</source>
        <translation>Stromausfälle</translation>
    </message>
    <message>
        <source>%1: demand is capped until the city has this: %2.</source>
        <translation>%1: Die Nachfrage ist gedeckelt, solange dies fehlt: %2.</translation>
    </message>
    <message>
        <source>%1: demand is %2. Above 0, zones tend to grow.</source>
        <translation>%1: Die Nachfrage liegt bei %2. Über 0 wachsen Zonen meist.</translation>
    </message>
    <message>
        <source>It has no power, because the city has no plant.</source>
        <translation>Hier fehlt Strom, weil die Stadt kein Kraftwerk hat.</translation>
    </message>
    <message>
        <source>Build a plant, and join it to here with wire.</source>
        <translation>Bauen Sie ein Kraftwerk und legen Sie eine Leitung hierher.</translation>
    </message>
    <message>
        <source>It has no power, and no live line is near.</source>
        <translation>Hier fehlt Strom, und keine Leitung in der Nähe führt welchen.</translation>
    </message>
    <message>
        <source>Lay wire from a plant to here.</source>
        <translation>Legen Sie eine Leitung von einem Kraftwerk hierher.</translation>
    </message>
    <message>
        <source>It has no power: the line is broken at %1, %2.</source>
        <translation>Hier fehlt Strom: Die Leitung ist bei %1, %2 unterbrochen.</translation>
    </message>
    <message>
        <source>Lay wire where the map is marked.</source>
        <translation>Legen Sie eine Leitung, wo die Karte markiert ist.</translation>
    </message>
    <message>
        <source>Lower the tax.</source>
        <translation>Senken Sie die Steuer.</translation>
    </message>
    <message>
        <source>It cannot change while fire, flood water or radiation is on its lot.</source>
        <translation>Hier tut sich nichts, solange Feuer, Hochwasser oder Strahlung auf dem Grundstück ist.</translation>
    </message>
    <message>
        <source>Fire and flood pass by themselves. Radiation lasts for decades: build elsewhere.</source>
        <translation>Brand und Flut vergehen von selbst. Strahlung bleibt Jahrzehnte: Bauen Sie anderswo.</translation>
    </message>
    <message>
        <source>It has no power: the plants can supply %1 cells, and %2 are joined to them.</source>
        <translation>Hier fehlt Strom: Die Kraftwerke können %1 Felder versorgen, angeschlossen sind %2.</translation>
    </message>
    <message>
        <source>Build another plant, and join it to the grid.</source>
        <translation>Bauen Sie noch ein Kraftwerk und schließen Sie es ans Netz an.</translation>
    </message>
    <message>
        <source>It has no road, so whoever moves in soon leaves again.</source>
        <translation>Hier fehlt eine Straße: Wer einzieht, geht bald wieder.</translation>
    </message>
    <message>
        <source>It has no road, so it works at half strength.</source>
        <translation>Hier fehlt eine Straße, das halbiert die Wirkung.</translation>
    </message>
    <message>
        <source>Lay road or rail along one of its sides. A corner is not enough.</source>
        <translation>Legen Sie Straße oder Schiene an eine der Seiten. Eine Ecke genügt nicht.</translation>
    </message>
    <message>
        <source>Its trips fail: the marked roads seldom lead to homes or other firms within %1 cells.</source>
        <translation>Fahrten scheitern: Die markierten Straßen führen innerhalb von %1 Feldern selten zu Wohnungen oder anderen Firmen.</translation>
    </message>
    <message>
        <source>Join these roads to other zones, or zone along them. Dead ends lose trips.</source>
        <translation>Verbinden Sie diese Straßen mit anderen Zonen oder weisen Sie an ihnen Zonen aus. In Sackgassen scheitern Fahrten.</translation>
    </message>
    <message>
        <source>It is too polluted here for homes: pollution is %1.</source>
        <translation>Zum Wohnen ist es hier zu schmutzig: Die Verschmutzung liegt bei %1.</translation>
    </message>
    <message>
        <source>Move industry and coal plants away, and replace busy roads with rail.</source>
        <translation>Verlegen Sie Industrie und Kohlekraftwerke und ersetzen Sie volle Straßen durch Schienen.</translation>
    </message>
    <message>
        <source>The land is too cheap for it to grow: its value is %1.</source>
        <translation>Der Bodenwert ist zu niedrig für Wachstum: Er liegt bei %1.</translation>
    </message>
    <message>
        <source>Add parks, woods or water nearby, cut pollution, or build nearer the centre.</source>
        <translation>Legen Sie in der Nähe Parks, Wald oder Wasser an, senken Sie die Verschmutzung oder bauen Sie näher am Zentrum.</translation>
    </message>
    <message>
        <source>Demand for this kind of zone is capped.</source>
        <translation>Die Nachfrage nach solchen Zonen ist gedeckelt.</translation>
    </message>
    <message>
        <source>Build this, anywhere in the city: %1.</source>
        <translation>Bauen Sie irgendwo in der Stadt: %1.</translation>
    </message>
    <message>
        <source>There is no demand for this kind of zone.</source>
        <translation>Es gibt keine Nachfrage nach solchen Zonen.</translation>
    </message>
    <message>
        <source>Zone more right beside it.</source>
        <translation>Weisen Sie direkt daneben weitere Zonen aus.</translation>
    </message>
    <message>
        <source>It is fully developed.</source>
        <translation>Die Zone ist voll ausgebaut.</translation>
    </message>
    <message>
        <source>It has all that it needs to grow.</source>
        <translation>Die Zone hat alles, was sie zum Wachsen braucht.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Arbeitsplätze</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Wealth</source>
        <translation>Wohlstand</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Modest</source>
        <translation>Bescheiden</translation>
    </message>
    <message>
        <source>Well off</source>
        <translation>Wohlhabend</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>Reich</translation>
    </message>
    <message>
        <source>Trips that arrive</source>
        <translation>Erfolgreiche Fahrten</translation>
    </message>
    <message>
        <source>Appeal</source>
        <translation>Attraktivität</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Nachfrage</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Residents built it on an empty lot. It goes again if they leave.</source>
        <translation>Von Bewohnern auf freiem Grund gebaut. Ziehen sie fort, verschwindet das Gebäude wieder.</translation>
    </message>
    <message>
        <source>Beyond the scale</source>
        <translation>Jenseits der Skala</translation>
    </message>
    <message>
        <source>Not yet felt</source>
        <translation>Noch nicht spürbar</translation>
    </message>
    <message>
        <source>Near the centre</source>
        <translation>Zentrumsnähe</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natur</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Grundwert</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Has power</source>
        <translation>Hat Strom</translation>
    </message>
    <message>
        <source>Not joined to a plant</source>
        <translation>Ohne Anschluss</translation>
    </message>
    <message>
        <source>City average: %1</source>
        <translation>Stadtdurchschnitt: %1</translation>
    </message>
    <message>
        <source>Load %1 of a capacity of %2</source>
        <translation>Last %1 bei Kapazität %2</translation>
    </message>
    <message>
        <source>More jobs</source>
        <translation>Mehr Stellen</translation>
    </message>
    <message>
        <source>Whole city: %1</source>
        <translation>Ganze Stadt: %1</translation>
    </message>
    <message>
        <source>How densely people live and work</source>
        <translation>Wie dicht Menschen wohnen und arbeiten</translation>
    </message>
    <message>
        <source>Light from %1, heavy from %2</source>
        <translation>Leicht ab %1, dicht ab %2</translation>
    </message>
    <message>
        <source>Each point takes one off crime</source>
        <translation>Jeder Punkt senkt die Kriminalität um 1</translation>
    </message>
    <message>
        <source>Fires go out sooner where it is high</source>
        <translation>Hohe Werte löschen Brände schneller</translation>
    </message>
    <message>
        <source>Declining</source>
        <translation>Schrumpft</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Wächst</translation>
    </message>
    <message>
        <source>Zones that have lately changed level</source>
        <translation>Zonen, deren Stufe sich zuletzt änderte</translation>
    </message>
    <message>
        <source>Homes. They need power, a road and clean, valuable land.</source>
        <translation>Wohnungen. Sie brauchen Strom, eine Straße und sauberen, wertvollen Boden.</translation>
    </message>
    <message>
        <source>Shops and offices. They do best on valuable land near the centre.</source>
        <translation>Läden und Büros. Sie gedeihen auf wertvollem Boden nahe dem Zentrum.</translation>
    </message>
    <message>
        <source>The first jobs of a town. Industry grows anywhere, and pollutes.</source>
        <translation>Die ersten Arbeitsplätze einer Stadt. Industrie wächst überall und macht Schmutz.</translation>
    </message>
    <message>
        <source>Every zone needs road or rail along one of its sides.</source>
        <translation>Jede Zone braucht Straße oder Schiene an einer ihrer Seiten.</translation>
    </message>
    <message>
        <source>Serves zones like a road, with no traffic and no pollution.</source>
        <translation>Erschließt Zonen wie eine Straße, ohne Verkehr und Verschmutzung.</translation>
    </message>
    <message>
        <source>Carries power. Buildings that touch pass it on by themselves.</source>
        <translation>Leitet Strom. Angrenzende Gebäude geben ihn von selbst weiter.</translation>
    </message>
    <message>
        <source>Raises the value of the land around it.</source>
        <translation>Hebt den Bodenwert ringsum.</translation>
    </message>
    <message>
        <source>An ornament.</source>
        <translation>Eine Zierde.</translation>
    </message>
    <message>
        <source>Lowers crime nearby. It needs power, a road and funding.</source>
        <translation>Senkt die Kriminalität in der Nähe. Braucht Strom, Straße und Geld.</translation>
    </message>
    <message>
        <source>Puts out fires nearby. It needs power, a road and funding.</source>
        <translation>Löscht Brände in der Nähe. Braucht Strom, Straße und Geld.</translation>
    </message>
    <message>
        <source>Powers %1 cells, and pollutes.</source>
        <translation>Versorgt %1 Felder und verschmutzt die Luft.</translation>
    </message>
    <message>
        <source>Powers %1 cells cleanly, with a slight risk of meltdown.</source>
        <translation>Versorgt %1 Felder sauber, mit geringem Risiko einer Kernschmelze.</translation>
    </message>
    <message>
        <source>Lets a large industry keep growing.</source>
        <translation>Lässt eine große Industrie weiter wachsen.</translation>
    </message>
    <message>
        <source>Lets a large commerce keep growing.</source>
        <translation>Lässt ein großes Gewerbe weiter wachsen.</translation>
    </message>
    <message>
        <source>Lets a large population keep growing.</source>
        <translation>Lässt eine große Bevölkerung weiter wachsen.</translation>
    </message>
    <message>
        <source>Clears buildings, networks, woods and rubble.</source>
        <translation>Räumt Gebäude, Netze, Wald und Trümmer.</translation>
    </message>
    <message>
        <source>Water raises the value of the land around it.</source>
        <translation>Wasser hebt den Bodenwert ringsum.</translation>
    </message>
    <message>
        <source>Open land. Reclaims water from the shore, and blasts rock.</source>
        <translation>Freies Land. Gewinnt Land am Ufer und sprengt Fels.</translation>
    </message>
    <message>
        <source>Woods raise the value of the land around them.</source>
        <translation>Wald hebt den Bodenwert ringsum.</translation>
    </message>
    <message>
        <source>Open land, like grass.</source>
        <translation>Freies Land, wie Gras.</translation>
    </message>
    <message>
        <source>Counts as nature, and is cleared by building on it.</source>
        <translation>Zählt als Natur und weicht beim Bebauen.</translation>
    </message>
    <message>
        <source>Nothing can be built on rock.</source>
        <translation>Auf Fels lässt sich nichts bauen.</translation>
    </message>
    <message>
        <source>−$%1</source>
        <comment>money</comment>
        <translation>−%1&#xa0;$</translation>
    </message>
    <message>
        <source>$%1</source>
        <comment>money</comment>
        <translation>%1&#xa0;$</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassik</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month and year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>That is only possible under Classic rules.</source>
        <translation>Das geht nur mit den Klassik-Regeln.</translation>
    </message>
    <message>
        <source>A scenario&apos;s title can have at most %1 characters.</source>
        <translation>Der Titel eines Szenarios darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A briefing can have at most %1 characters.</source>
        <translation>Eine Einführung darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A scenario lasts from 1 to %1 years.</source>
        <translation>Ein Szenario dauert 1 bis %1 Jahre.</translation>
    </message>
    <message>
        <source>A scenario can have at most %1 goals and %2 events.</source>
        <translation>Ein Szenario kann höchstens %1 Ziele und %2 Ereignisse haben.</translation>
    </message>
    <message>
        <source>A goal of the scenario is out of range.</source>
        <translation>Ein Ziel des Szenarios liegt außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>An event must come after the scenario&apos;s start, and by its deadline.</source>
        <translation>Ein Ereignis muss nach dem Start des Szenarios und spätestens zu dessen Ende eintreten.</translation>
    </message>
    <message>
        <source>One of its layers holds an impossible value.</source>
        <translation>Eine der Datenebenen enthält einen unmöglichen Wert.</translation>
    </message>
    <message>
        <source>That cannot be built in this game.</source>
        <translation>Das lässt sich in diesem Spiel nicht bauen.</translation>
    </message>
    <message>
        <source>There is nothing new to build. Ground is only pasted in Edit mode.</source>
        <translation>Es gibt nichts Neues zu bauen. Gelände wird nur im Editormodus eingefügt.</translation>
    </message>
    <message>
        <source>A city&apos;s name can have at most %1 characters.</source>
        <translation>Ein Stadtname darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>That is beyond the edge of the map.</source>
        <translation>Das liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>That cannot be built on water.</source>
        <translation>Das lässt sich nicht auf Wasser bauen.</translation>
    </message>
    <message>
        <source>Something is in the way: %1.</source>
        <translation>Etwas ist im Weg: %1.</translation>
    </message>
    <message>
        <source>Only two networks can cross, on land, straight and at a right angle.</source>
        <translation>Nur zwei Netze können sich kreuzen: an Land, gerade und im rechten Winkel.</translation>
    </message>
    <message>
        <source>A bridge runs straight, and starts from the shore or another bridge.</source>
        <translation>Eine Brücke verläuft gerade und beginnt am Ufer oder an einer anderen Brücke.</translation>
    </message>
    <message>
        <source>“%1” cannot be turned into “%2” in this game.</source>
        <translation>„%1“ lässt sich in diesem Spiel nicht in „%2“ umwandeln.</translation>
    </message>
    <message>
        <source>Water can only be reclaimed next to land.</source>
        <translation>Land lässt sich nur am Ufer gewinnen.</translation>
    </message>
    <message>
        <source>This cannot be bulldozed: %1.</source>
        <translation>Das lässt sich nicht abreißen: %1.</translation>
    </message>
    <message>
        <source>That needs a rectangle of at least %1 × %1 cells.</source>
        <translation>Dafür ist ein Rechteck von mindestens %1 × %1 Feldern nötig.</translation>
    </message>
    <message>
        <source>There is no room for a street there.</source>
        <translation>Dort ist kein Platz für eine Straße.</translation>
    </message>
    <message>
        <source>“%1” is only available in Edit mode.</source>
        <translation>„%1“ gibt es nur im Editormodus.</translation>
    </message>
    <message>
        <source>This game has no “%1” tool.</source>
        <translation>Dieses Spiel hat kein Werkzeug „%1“.</translation>
    </message>
    <message>
        <source>The new size is in cells, and must be at least the city’s %1 × %2.</source>
        <translation>Die neue Größe wird in Feldern angegeben und muss mindestens die der Stadt sein: %1 × %2.</translation>
    </message>
    <message>
        <source>This line is not UTF-8 text. Save the script as UTF-8.</source>
        <translation>Diese Zeile ist kein UTF-8-Text. Speichern Sie das Skript als UTF-8.</translation>
    </message>
    <message>
        <source>Time stands still in Edit mode. Put “mode play” first.</source>
        <translation>Im Editormodus steht die Zeit still. Setzen Sie „mode play“ davor.</translation>
    </message>
    <message>
        <source>This line is too long.</source>
        <translation>Diese Zeile ist zu lang.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>This line has the form: %1</source>
        <translation>Diese Zeile muss die Form haben: %1</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Bulldozer</source>
        <translation>Bulldozer</translation>
    </message>
    <message>
        <source>Its value “%1” is not between %2 and %3.</source>
        <translation>Der Wert „%1“ liegt nicht zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>Its value “%1” is missing or damaged.</source>
        <translation>Der Wert „%1“ fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>It uses the rules “%1”, which this version of Holm does not have.</source>
        <translation>Die Datei nutzt die Regeln „%1“, die diese Version von Holm nicht kennt.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is a SimCity 2000 city, which Holm cannot read.</source>
        <translation>Es ist eine Stadt aus SimCity 2000, die Holm nicht lesen kann.</translation>
    </message>
    <message>
        <source>It is a gzip file, such as the XML cities of MicropolisJ, which Holm cannot read.</source>
        <translation>Es ist eine gzip-Datei, wie die XML-Städte von MicropolisJ, die Holm nicht lesen kann.</translation>
    </message>
    <message>
        <source>It is not a Holm city, and its size of %1 bytes is not that of a classic city.</source>
        <translation>Es ist keine Holm-Stadt, und die Größe von %1 Bytes passt zu keiner klassischen Stadt.</translation>
    </message>
    <message>
        <source>Its header is not that of a classic city.</source>
        <translation>Der Header ist nicht der einer klassischen Stadt.</translation>
    </message>
    <message>
        <source>The map was set in water, to make it %1 × %2.</source>
        <translation>Die Karte wurde mit Wasser auf %1 × %2 ergänzt.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of sand became bare land.</source>
        <translation>
            <numerusform>%n Feld Sand wurde zu freiem Land.</numerusform>
            <numerusform>%n Felder Sand wurden zu freiem Land.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of marsh and rock became forest.</source>
        <translation>
            <numerusform>%n Feld Sumpf oder Fels wurde zu Wald.</numerusform>
            <numerusform>%n Felder Sumpf und Fels wurden zu Wald.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n house(s) on damaged lots had no room.</source>
        <translation>
            <numerusform>%n Haus auf beschädigtem Grundstück fand keinen Platz.</numerusform>
            <numerusform>%n Häuser auf beschädigten Grundstücken fanden keinen Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>The funds were lowered to %1.</source>
        <translation>Der Kassenstand wurde auf %1 gesenkt.</translation>
    </message>
    <message>
        <source>The year was lowered to %1.</source>
        <translation>Das Jahr wurde auf %1 zurückgesetzt.</translation>
    </message>
    <message>
        <source>The scenario was left out.</source>
        <translation>Das Szenario wurde weggelassen.</translation>
    </message>
    <message>
        <source>A .cty file can only hold a city with Classic rules.</source>
        <translation>Eine .cty-Datei kann nur eine Stadt mit Klassik-Regeln enthalten.</translation>
    </message>
    <message>
        <source>A .cty file holds at most %1 × %2 cells, and this map has %3 × %4.</source>
        <translation>Eine .cty-Datei fasst höchstens %1 × %2 Felder, diese Karte hat %3 × %4.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>All services start at full funding.</source>
        <translation>Alle Dienste beginnen mit vollem Etat.</translation>
    </message>
    <message>
        <source>It has the size of a classic city, but does not hold a map.</source>
        <translation>Die Datei hat die Größe einer klassischen Stadt, enthält aber keine Karte.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged or overlapping building(s) kept working.</source>
        <translation>
            <numerusform>%n beschädigtes oder überlappendes Gebäude bleibt in Betrieb.</numerusform>
            <numerusform>%n beschädigte oder überlappende Gebäude bleiben in Betrieb.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) from an extended tile set became churches.</source>
        <translation>
            <numerusform>%n Gebäude aus einem erweiterten Kachelsatz wurde zur Kirche.</numerusform>
            <numerusform>%n Gebäude aus einem erweiterten Kachelsatz wurden zu Kirchen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of missing buildings became wire or rubble.</source>
        <translation>
            <numerusform>%n Feld eines fehlenden Gebäudes wurde zu Leitung oder Trümmern.</numerusform>
            <numerusform>%n Felder fehlender Gebäude wurden zu Leitungen oder Trümmern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unknown tile(s) became bare land.</source>
        <translation>
            <numerusform>%n unbekannte Kachel wurde zu freiem Land.</numerusform>
            <numerusform>%n unbekannte Kacheln wurden zu freiem Land.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Closed %n open drawbridge(s).</source>
        <translation>
            <numerusform>%n offene Zugbrücke wurde geschlossen.</numerusform>
            <numerusform>%n offene Zugbrücken wurden geschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es ist ein Ordner.</translation>
    </message>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>„%1“ kann nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”. %2</source>
        <translation>„%1“ kann nicht geschrieben werden. %2</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Die Datei überschreitet die Höchstgröße von %1.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>It is damaged: its contents do not match their checksum.</source>
        <translation>Die Datei ist beschädigt: Der Inhalt passt nicht zur Prüfsumme.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1.</source>
        <translation>Entpackt überschreitet die Datei die Höchstgröße von %1.</translation>
    </message>
    <message>
        <source>It is in format version %1, from a newer Holm. This one reads up to version %2.</source>
        <translation>Die Datei hat Formatversion %1 und stammt aus einem neueren Holm. Dieses liest bis Version %2.</translation>
    </message>
    <message>
        <source>Cell %1, %2 holds something unknown.</source>
        <translation>Feld %1, %2 enthält etwas Unbekanntes.</translation>
    </message>
    <message>
        <source>Cell %1, %2 holds something that its ground cannot carry.</source>
        <translation>Feld %1, %2 enthält etwas, das sein Untergrund nicht tragen kann.</translation>
    </message>
    <message>
        <source>Cell %1, %2 holds an impossible mix of networks.</source>
        <translation>Feld %1, %2 enthält eine unmögliche Kombination von Netzen.</translation>
    </message>
    <message>
        <source>Cell %1, %2 has an impossible level.</source>
        <translation>Feld %1, %2 hat eine unmögliche Stufe.</translation>
    </message>
    <message>
        <source>Cell %1, %2 is part of a building that is not there.</source>
        <translation>Feld %1, %2 gehört zu einem Gebäude, das es nicht gibt.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>Park</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Trümmer</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>Strahlung</translation>
    </message>
    <message>
        <source>Residential</source>
        <translation>Wohnen</translation>
    </message>
    <message>
        <source>Commercial</source>
        <translation>Gewerbe</translation>
    </message>
    <message>
        <source>Industrial</source>
        <translation>Industrie</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Krankenhaus</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Kirche</translation>
    </message>
    <message>
        <source>Police station</source>
        <translation>Polizeiwache</translation>
    </message>
    <message>
        <source>Fire station</source>
        <translation>Feuerwache</translation>
    </message>
    <message>
        <source>Coal plant</source>
        <translation>Kohlekraftwerk</translation>
    </message>
    <message>
        <source>Nuclear plant</source>
        <translation>Kernkraftwerk</translation>
    </message>
    <message>
        <source>Seaport</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Stadion</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Flughafen</translation>
    </message>
    <message>
        <source>Power plant</source>
        <translation>Kraftwerk</translation>
    </message>
    <message>
        <source>Crossing: %1 and %2</source>
        <translation>Kreuzung: %1 und %2</translation>
    </message>
    <message>
        <source>%1 over water</source>
        <translation>%1 über Wasser</translation>
    </message>
    <message>
        <source>That can only be done in Edit mode.</source>
        <translation>Das geht nur im Editormodus.</translation>
    </message>
    <message>
        <source>Your first town</source>
        <translation>Ihre erste Stadt</translation>
    </message>
    <message>
        <source>A quiet island, one road, and money in the bank. Learn the game in five minutes: each step ticks itself off as you do it.</source>
        <translation>Eine stille Insel, eine Straße und Geld auf der Bank. Lernen Sie das Spiel in fünf Minuten: Jeder erledigte Schritt hakt sich von selbst ab.</translation>
    </message>
    <message>
        <source>Nothing ever happens</source>
        <translation>Hier ist nie was los</translation>
    </message>
    <message>
        <source>Drowsby has not changed in twenty years, taxes are high, and the young leave on the first train. There is land to spare. Make it a city worth staying in.</source>
        <translation>Drowsby hat sich seit zwanzig Jahren nicht verändert, die Steuern sind hoch, und die Jugend nimmt den ersten Zug hinaus. Land gibt es genug. Machen Sie daraus eine Stadt zum Bleiben.</translation>
    </message>
    <message>
        <source>The ground moves</source>
        <translation>Die Erde bebt</translation>
    </message>
    <message>
        <source>The dogs of Santa Brisa have howled all week, and the city has no fire brigade. When the shaking stops, contain the fires, mend the power lines and rebuild.</source>
        <translation>Die Hunde von Santa Brisa heulen schon die ganze Woche, und die Stadt hat keine Feuerwehr. Wenn das Beben vorbei ist: Brände eindämmen, Leitungen flicken, neu aufbauen.</translation>
    </message>
    <message>
        <source>Gridlock</source>
        <translation>Dauerstau</translation>
    </message>
    <message>
        <source>Bruckfeld tore up its railways to make room for the car, and now nobody moves at all. Trips by rail make no traffic. Clear the streets without emptying the city.</source>
        <translation>Bruckfeld hat seine Gleise dem Auto geopfert, und nun kommt niemand mehr voran. Bahnfahrten erzeugen keinen Verkehr. Leeren Sie die Straßen, ohne die Stadt zu leeren.</translation>
    </message>
    <message>
        <source>Crime wave</source>
        <translation>Verbrechenswelle</translation>
    </message>
    <message>
        <source>The mills of Ironvale are failing, the police budget is cut to the bone, and nobody goes out after dark. Crime thrives on cheap, crowded land far from a station. Win the streets back.</source>
        <translation>Die Werke von Ironvale gehen ein, die Polizei ist kaputtgespart, und nachts traut sich niemand vor die Tür. Verbrechen gedeiht auf billigem, dicht bebautem Boden fern jeder Wache. Erobern Sie die Straßen zurück.</translation>
    </message>
    <message>
        <source>It came from the bay</source>
        <translation>Es kam aus der Bucht</translation>
    </message>
    <message>
        <source>Something in the bay has had enough of Kurohama&apos;s smoke. It will come ashore three times, and make for the dirtiest place in town. Keep the lights on, and come back larger than before.</source>
        <translation>Etwas in der Bucht hat genug von Kurohamas Qualm. Dreimal wird es an Land kommen und den schmutzigsten Ort der Stadt ansteuern. Halten Sie die Lichter an und werden Sie größer als zuvor.</translation>
    </message>
    <message>
        <source>The alarms are ringing at Cape Ember&apos;s only power plant, and it is too late to shut it down. The fallout will outlast you. Bring back the power, and build anew on clean land.</source>
        <translation>Im einzigen Kraftwerk von Cape Ember schrillt der Alarm, und zum Abschalten ist es zu spät. Die Strahlung wird Sie überdauern. Bringen Sie den Strom zurück und bauen Sie auf sauberem Land neu.</translation>
    </message>
    <message>
        <source>High water</source>
        <translation>Land unter</translation>
    </message>
    <message>
        <source>The sea is rising, and Veenhaven lies low. Floods will come every second year, three times in all. Mend what they take, and build inland for the families who are leaving the coast.</source>
        <translation>Das Meer steigt, und Veenhaven liegt tief. Alle zwei Jahre kommt eine Flut, dreimal insgesamt. Ersetzen Sie, was sie fortreißt, und bauen Sie im Hinterland für die Familien, die die Küste verlassen.</translation>
    </message>
    <message>
        <source>Dullsville</source>
        <translation>Dullsville</translation>
    </message>
    <message>
        <source>A small town with little money and less ambition. Make it a metropolis.</source>
        <translation>Eine Kleinstadt mit wenig Geld und noch weniger Ehrgeiz. Machen Sie eine Metropole daraus.</translation>
    </message>
    <message>
        <source>San Francisco</source>
        <translation>San Francisco</translation>
    </message>
    <message>
        <source>A great earthquake is weeks away. Fight the fires that follow it, then rebuild.</source>
        <translation>In wenigen Wochen kommt ein schweres Erdbeben. Bekämpfen Sie die Brände danach und bauen Sie wieder auf.</translation>
    </message>
    <message>
        <source>Hamburg</source>
        <translation>Hamburg</translation>
    </message>
    <message>
        <source>Bombs will fall all year. Hold back the flames, and raise the city from its ruins.</source>
        <translation>Das ganze Jahr über fallen Bomben. Halten Sie die Flammen auf und lassen Sie die Stadt aus Ruinen neu erstehen.</translation>
    </message>
    <message>
        <source>Bern</source>
        <translation>Bern</translation>
    </message>
    <message>
        <source>Cars choke the streets of the capital. Give its people another way to travel.</source>
        <translation>Autos verstopfen die Straßen der Bundesstadt. Bieten Sie den Menschen ein anderes Verkehrsmittel.</translation>
    </message>
    <message>
        <source>Tokyo</source>
        <translation>Tokio</translation>
    </message>
    <message>
        <source>A monster is wading ashore. Repair what it tramples, and keep the people&apos;s trust.</source>
        <translation>Ein Monster watet an Land. Reparieren Sie, was es zertrampelt, und bewahren Sie das Vertrauen der Bürger.</translation>
    </message>
    <message>
        <source>Detroit</source>
        <translation>Detroit</translation>
    </message>
    <message>
        <source>The factories are closing and crime has the run of the city. Make it safe again.</source>
        <translation>Die Fabriken schließen, und das Verbrechen regiert die Stadt. Machen Sie sie wieder sicher.</translation>
    </message>
    <message>
        <source>Boston</source>
        <translation>Boston</translation>
    </message>
    <message>
        <source>A reactor is about to fail. Restore the power, and build around the poisoned land.</source>
        <translation>Ein Reaktor steht vor dem Versagen. Bringen Sie den Strom zurück und bauen Sie um das verseuchte Land herum.</translation>
    </message>
    <message>
        <source>Rio de Janeiro</source>
        <translation>Rio de Janeiro</translation>
    </message>
    <message>
        <source>Warmer seas are flooding the coast. Keep the city working while the water comes and goes.</source>
        <translation>Wärmere Meere überfluten die Küste. Halten Sie die Stadt am Laufen, während das Wasser kommt und geht.</translation>
    </message>
    <message>
        <source>Zone for homes</source>
        <translation>Wohnzonen ausweisen</translation>
    </message>
    <message>
        <source>Pick the Residential tool, and drag out four zones on each side of the road, from its left end. You mark the land, and people build on it.</source>
        <translation>Wählen Sie das Werkzeug „Wohnen“ und ziehen Sie vom linken Ende der Straße aus auf jeder Seite vier Zonen auf. Sie weisen das Land aus, die Menschen bebauen es.</translation>
    </message>
    <message>
        <source>Zone for shops</source>
        <translation>Gewerbe ausweisen</translation>
    </message>
    <message>
        <source>Put commercial zones by the road, next to the homes. The red marks mean that there is no power yet; that comes soon.</source>
        <translation>Setzen Sie Gewerbezonen an die Straße, neben die Wohnzonen. Die roten Zeichen bedeuten, dass noch Strom fehlt; der kommt gleich.</translation>
    </message>
    <message>
        <source>Zone for industry</source>
        <translation>Industrie ausweisen</translation>
    </message>
    <message>
        <source>People come for work. Industry pollutes, so put it further along the road.</source>
        <translation>Menschen kommen der Arbeit wegen. Industrie macht Schmutz, setzen Sie sie also ein Stück weiter an die Straße.</translation>
    </message>
    <message>
        <source>Build a power plant</source>
        <translation>Ein Kraftwerk bauen</translation>
    </message>
    <message>
        <source>A coal plant can power some 70 zones. It smokes, so keep it by the industry.</source>
        <translation>Ein Kohlekraftwerk versorgt etwa 70 Zonen. Es qualmt, also gehört es zur Industrie.</translation>
    </message>
    <message>
        <source>Power every zone</source>
        <translation>Strom für jede Zone</translation>
    </message>
    <message>
        <source>Buildings that touch pass power on. Drag wires over the gaps and across the road, until no red mark is left.</source>
        <translation>Angrenzende Gebäude geben Strom weiter. Ziehen Sie Leitungen über die Lücken und die Straße, bis kein rotes Zeichen mehr bleibt.</translation>
    </message>
    <message>
        <source>Give every zone a road</source>
        <translation>Straße für jede Zone</translation>
    </message>
    <message>
        <source>A zone needs a road along one of its sides, joined to the others.</source>
        <translation>Eine Zone braucht an einer Seite eine Straße, die mit den anderen verbunden ist.</translation>
    </message>
    <message>
        <source>Let time run</source>
        <translation>Die Zeit laufen lassen</translation>
    </message>
    <message>
        <source>Start the clock and watch people move in. The three bars at the top show which zones are in demand.</source>
        <translation>Starten Sie die Uhr und sehen Sie zu, wie Menschen einziehen. Die drei Balken oben zeigen, welche Zonen gefragt sind.</translation>
    </message>
    <message>
        <source>Build a police station</source>
        <translation>Eine Polizeiwache bauen</translation>
    </message>
    <message>
        <source>Crime follows people. Put a station by the road among the homes; its upkeep comes out of the yearly taxes.</source>
        <translation>Mit den Menschen kommt das Verbrechen. Setzen Sie eine Wache an die Straße bei den Wohnzonen; ihr Unterhalt geht von den jährlichen Steuern ab.</translation>
    </message>
    <message>
        <source>Lay a new street</source>
        <translation>Eine neue Straße bauen</translation>
    </message>
    <message>
        <source>The town needs room. Drag a road out from the first one, and leave space for zones on both sides.</source>
        <translation>Die Stadt braucht Platz. Ziehen Sie von der ersten Straße aus eine weitere und lassen Sie beidseits Raum für Zonen.</translation>
    </message>
    <message>
        <source>Keep growing</source>
        <translation>Weiter wachsen</translation>
    </message>
    <message>
        <source>Zone more of what the bars ask for, and speed up the clock. Parks draw people in. If a zone stays empty, the Inspect tool says why.</source>
        <translation>Weisen Sie aus, was die Balken verlangen, und erhöhen Sie das Tempo. Parks ziehen Menschen an. Bleibt eine Zone leer, nennt das Werkzeug „Prüfen“ den Grund.</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <extracomment>A goal, such as &quot;Population above 2,000&quot; or &quot;Crime below 60&quot;.</extracomment>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message numerus="yes">
        <source>Within %n year(s): %1</source>
        <extracomment>%1 is a list of goals, such as &quot;Crime below 60 · Population above 2,000&quot;.</extracomment>
        <translation>
            <numerusform>Binnen %n Jahr: %1</numerusform>
            <numerusform>Binnen %n Jahren: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n year(s): %1</source>
        <translation>
            <numerusform>Nach %n Jahr: %1</numerusform>
            <numerusform>Nach %n Jahren: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) left</source>
        <translation>
            <numerusform>Noch %n Monat</numerusform>
            <numerusform>Noch %n Monate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) left</source>
        <translation>
            <numerusform>Noch %n Jahr</numerusform>
            <numerusform>Noch %n Jahre</numerusform>
        </translation>
    </message>
    <message>
        <source>No map with room for a town fits these settings. Try another share of water, less rock or a larger map.</source>
        <translation>Zu diesen Einstellungen passt keine Karte mit Platz für eine Stadt. Versuchen Sie einen anderen Wasseranteil, weniger Fels oder eine größere Karte.</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3 for this map.</source>
        <translation>„%1“ muss bei dieser Karte zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Continent</source>
        <translation>Kontinent</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flachland</translation>
    </message>
    <message>
        <source>Each side of a map must be from %1 to %2 cells, and this is %3 × %4.</source>
        <translation>Jede Kartenseite muss %1 bis %2 Felder lang sein, hier sind es %3 × %4.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>Flüsse</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>The hall of fame does not take free towns.</source>
        <translation>Freie Städte kommen nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>The hall of fame does not take games with undo or rewind.</source>
        <translation>Spiele mit Rückgängigmachen oder Zurückspulen kommen nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>The hall of fame does not take games with hints or the solver.</source>
        <translation>Spiele mit Tipps oder dem Löser kommen nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>The hall of fame does not take edited games.</source>
        <translation>Bearbeitete Spiele kommen nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>Bestmöglich</translation>
    </message>
    <message>
        <source>No new building would help. Demolishing or reclaiming might.</source>
        <translation>Kein Neubau würde helfen, Abriss oder Landgewinnung vielleicht.</translation>
    </message>
    <message>
        <source>Build nothing more: no building would raise the final score.</source>
        <translation>Bauen Sie nichts mehr: Kein Gebäude würde das Endergebnis verbessern.</translation>
    </message>
    <message numerus="yes">
        <source>Wait %n tick(s), until %2. Then build: %1.</source>
        <translation>
            <numerusform>Warten Sie %n Takt, bis %2. Bauen Sie dann: %1.</numerusform>
            <numerusform>Warten Sie %n Takte, bis %2. Bauen Sie dann: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to the marked cell, and build: %1.</source>
        <translation>Gehen Sie zum markierten Feld und bauen Sie: %1.</translation>
    </message>
    <message>
        <source>Build now: %1.</source>
        <translation>Bauen Sie jetzt: %1.</translation>
    </message>
    <message>
        <source>This is a good guess: it leads to %1 people in %2.</source>
        <translation>Das ist eine gute Schätzung: Sie führt zu %1 Einwohnern im Jahr %2.</translation>
    </message>
    <message>
        <source>The best play by keyboard from here leads to %1 people in %2.</source>
        <translation>Das beste Tastaturspiel ab hier führt zu %1 Einwohnern im Jahr %2.</translation>
    </message>
    <message>
        <source>The best play by mouse from here leads to %1 people in %2.</source>
        <translation>Das beste Mausspiel ab hier führt zu %1 Einwohnern im Jahr %2.</translation>
    </message>
    <message>
        <source>position %1 (line %2, column %3)</source>
        <translation>Position %1 (Zeile %2, Spalte %3)</translation>
    </message>
    <message>
        <source>“%1” at %2 is not a key. Use q, a, o and p to move, r, c, i and e to build, and a full stop to wait.</source>
        <translation>„%1“ an %2 ist keine gültige Taste. Mit q, a, o und p bewegen Sie sich, mit r, c, i und e bauen Sie, mit einem Punkt warten Sie.</translation>
    </message>
    <message>
        <source>The key at %1 comes after the game&apos;s last tick.</source>
        <translation>Die Taste an %1 folgt nach dem letzten Takt des Spiels.</translation>
    </message>
    <message>
        <source>“%1” at %2 does nothing in this game: such a key only passes a tick.</source>
        <translation>„%1“ an %2 bewirkt in diesem Spiel nichts: Eine solche Taste lässt nur einen Takt verstreichen.</translation>
    </message>
    <message>
        <source>The file holds no keys.</source>
        <translation>Die Datei enthält keine Tasten.</translation>
    </message>
    <message>
        <source>Nobody moves in until the town has a power plant.</source>
        <translation>Niemand zieht zu, bis die Stadt ein Kraftwerk hat.</translation>
    </message>
    <message>
        <source>The town is in balance, and growing.</source>
        <translation>Die Stadt ist im Gleichgewicht und wächst.</translation>
    </message>
    <message>
        <source>The town is out of balance, and cannot grow.</source>
        <translation>Die Stadt ist aus dem Gleichgewicht und kann nicht wachsen.</translation>
    </message>
    <message>
        <source>The town has passed 20,000 people, and now pays tax every year.</source>
        <translation>Die Stadt hat über 20.000 Einwohner und zahlt nun jedes Jahr Steuern.</translation>
    </message>
    <message>
        <source>With no people and no money, this game cannot be won.</source>
        <translation>Ohne Einwohner und ohne Geld ist dieses Spiel nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>An order was dropped: its cell or its money was gone.</source>
        <translation>Ein Auftrag ist entfallen: Sein Feld oder das Geld war weg.</translation>
    </message>
    <message>
        <source>It is the year 2000: the century is over.</source>
        <translation>Es ist das Jahr 2000: Das Jahrhundert ist vorbei.</translation>
    </message>
    <message>
        <source>The town is most short of homes.</source>
        <translation>Der Stadt fehlt es vor allem an Wohnungen.</translation>
    </message>
    <message>
        <source>The town is most short of shops.</source>
        <translation>Der Stadt fehlt es vor allem an Läden.</translation>
    </message>
    <message>
        <source>The town is most short of industry.</source>
        <translation>Der Stadt fehlt es vor allem an Industrie.</translation>
    </message>
    <message>
        <source>The town is most short of power plants.</source>
        <translation>Der Stadt fehlt es vor allem an Kraftwerken.</translation>
    </message>
    <message>
        <source>Start with a power plant, an industry, a shop and two homes.</source>
        <translation>Beginnen Sie mit einem Kraftwerk, einer Fabrik, einem Laden und zwei Wohnhäusern.</translation>
    </message>
    <message>
        <source>The balance is perfect.</source>
        <translation>Die Balance ist perfekt.</translation>
    </message>
    <message>
        <source>Growth with one more: %1</source>
        <translation>Wachstum mit einem mehr: %1</translation>
    </message>
    <message>
        <source>At most %1 orders can wait for their turn.</source>
        <translation>Höchstens %1 Aufträge können warten.</translation>
    </message>
    <message>
        <source>The game ends in the year 2000, so there is no time left for that.</source>
        <translation>Das Spiel endet im Jahr 2000, dafür bleibt keine Zeit mehr.</translation>
    </message>
    <message>
        <source>That is only possible in a free town, or in Edit mode.</source>
        <translation>Das geht nur in einer freien Stadt oder im Editormodus.</translation>
    </message>
    <message>
        <source>The cell at %1, %2 is already taken.</source>
        <translation>Das Feld bei %1, %2 ist schon belegt.</translation>
    </message>
    <message>
        <source>The town can pay for only %1 of these.</source>
        <translation>Die Stadt kann nur %1 davon bezahlen.</translation>
    </message>
    <message>
        <source>%1: weight %2, against a target of %3</source>
        <translation>%1: Gewicht %2, Soll %3</translation>
    </message>
    <message>
        <source>Powered</source>
        <translation>Versorgt</translation>
    </message>
    <message numerus="yes">
        <source>One plant powers the whole town. It has %n plant(s).</source>
        <translation>
            <numerusform>Ein Kraftwerk versorgt die ganze Stadt. Sie hat %n Kraftwerk.</numerusform>
            <numerusform>Ein Kraftwerk versorgt die ganze Stadt. Sie hat %n Kraftwerke.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few</source>
        <translation>Zu wenige</translation>
    </message>
    <message>
        <source>Too many</source>
        <translation>Zu viele</translation>
    </message>
    <message>
        <source>The imbalance is %1. The town grows while it is under 0.5.</source>
        <translation>Das Ungleichgewicht beträgt %1. Unter 0,5 wächst die Stadt.</translation>
    </message>
    <message>
        <source>Where a building stands makes no difference: only the mix counts.</source>
        <translation>Wo ein Gebäude steht, ist egal: Nur die Mischung zählt.</translation>
    </message>
    <message>
        <source>Buildings of this kind</source>
        <translation>Gebäude dieser Art</translation>
    </message>
    <message>
        <source>Their weight</source>
        <translation>Ihr Gewicht</translation>
    </message>
    <message>
        <source>Target weight</source>
        <translation>Sollgewicht</translation>
    </message>
    <message>
        <source>Growth a year</source>
        <translation>Wachstum/Jahr</translation>
    </message>
    <message>
        <source>No growth without a plant</source>
        <translation>Kein Wachstum ohne Kraftwerk</translation>
    </message>
    <message>
        <source>Growth a year: %1 → %2</source>
        <translation>Wachstum/Jahr: %1 → %2</translation>
    </message>
    <message>
        <source>One of its waiting orders is impossible.</source>
        <translation>Einer der wartenden Aufträge ist unmöglich.</translation>
    </message>
    <message>
        <source>Homes. The perfect mix has 5 in every 14 buildings.</source>
        <translation>Wohnhäuser. Ideal sind 5 von je 14 Gebäuden.</translation>
    </message>
    <message>
        <source>Shops. The perfect mix has 4 in every 14 buildings.</source>
        <translation>Läden. Ideal sind 4 von je 14 Gebäuden.</translation>
    </message>
    <message>
        <source>Industry. The perfect mix has 3 in every 14 buildings.</source>
        <translation>Industrie. Ideal sind 3 von je 14 Gebäuden.</translation>
    </message>
    <message>
        <source>Power. The perfect mix has 2 in every 14 buildings.</source>
        <translation>Strom. Ideal sind 2 von je 14 Gebäuden.</translation>
    </message>
    <message>
        <source>Takes away a building, and its weight.</source>
        <translation>Entfernt ein Gebäude samt seinem Gewicht.</translation>
    </message>
    <message>
        <source>Reclaims the sea beside land.</source>
        <translation>Gewinnt am Ufer Land aus dem Meer.</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Town</translation>
    </message>
    <message>
        <source>Paints this ground.</source>
        <translation>Malt dieses Gelände.</translation>
    </message>
    <message>
        <source>$%1M</source>
        <translation>%1&#xa0;Mio.&#xa0;$</translation>
    </message>
    <message>
        <source>That is only possible under Town rules.</source>
        <translation>Das geht nur mit den Town-Regeln.</translation>
    </message>
    <message>
        <source>Best game by keyboard</source>
        <translation>Bestes Tastaturspiel</translation>
    </message>
    <message>
        <source>Best game by mouse</source>
        <translation>Bestes Mausspiel</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>The futures that you left by playing on from the past.</source>
        <translation>Die Verläufe, die Sie beim Weiterspielen aus der Vergangenheit verlassen haben.</translation>
    </message>
    <message>
        <source>The old future is kept as “%1”.</source>
        <translation>Die alte Zukunft bleibt als „%1“ erhalten.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Return to This Branch</source>
        <translation>Zu diesem Zweig zurückkehren</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Rename Branch</source>
        <translation>Zweig umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>“%1” has not been saved. Drop it for good?</source>
        <translation>„%1“ wurde nicht gespeichert. Endgültig verwerfen?</translation>
    </message>
    <message>
        <source>Save Branch</source>
        <translation>Zweig speichern</translation>
    </message>
    <message>
        <source>Holm city</source>
        <translation>Holm-Stadt</translation>
    </message>
    <message>
        <source>These branches are not saved. Save them before you leave?</source>
        <translation>Diese Zweige sind nicht gespeichert. Vor dem Verlassen speichern?</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Haushalt</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Choose what to show in the legend.</source>
        <translation>Wählen Sie in der Legende, was angezeigt wird.</translation>
    </message>
    <message>
        <source>These rules keep no such figures.</source>
        <translation>Diese Regeln führen keine solchen Zahlen.</translation>
    </message>
    <message>
        <source>The chart fills in as the city runs.</source>
        <translation>Das Diagramm füllt sich, während die Stadt läuft.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n Jahr</numerusform>
            <numerusform>%n Jahre</numerusform>
        </translation>
    </message>
    <message>
        <source>All years</source>
        <translation>Alle Jahre</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Scroll over the chart to zoom, and drag it to pan.</source>
        <translation>Im Diagramm scrollen zum Zoomen, ziehen zum Verschieben.</translation>
    </message>
    <message>
        <source>Forecast…</source>
        <translation>Prognose…</translation>
    </message>
    <message>
        <source>Clear the Forecast</source>
        <translation>Prognose entfernen</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>See where the city is heading, or try several tax rates.</source>
        <translation>Sehen, wohin die Stadt steuert, oder mehrere Steuersätze testen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Grafik</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>This city</source>
        <translation>Diese Stadt</translation>
    </message>
    <message>
        <source>Add saved cities and branches to the charts.</source>
        <translation>Gespeicherte Städte und Zweige zu den Diagrammen hinzufügen.</translation>
    </message>
    <message>
        <source>Compare with a Saved City…</source>
        <translation>Mit gespeicherter Stadt vergleichen…</translation>
    </message>
    <message>
        <source>Compare with the Best Town Game</source>
        <translation>Mit bestem Town-Spiel vergleichen</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>Überlagert</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Align by Date</source>
        <translation>Nach Datum ausrichten</translation>
    </message>
    <message>
        <source>Align by Years Since the Start</source>
        <translation>Nach Jahren seit Beginn ausrichten</translation>
    </message>
    <message>
        <source>“%1” was left out: up to five cities can be compared with yours.</source>
        <translation>„%1“ wurde ausgelassen: Bis zu fünf Städte lassen sich mit Ihrer vergleichen.</translation>
    </message>
    <message>
        <source>Best Town game</source>
        <translation>Bestes Town-Spiel</translation>
    </message>
    <message>
        <source>Random disasters</source>
        <translation>Zufällige Katastrophen</translation>
    </message>
    <message>
        <source>Plays copies of your city with different luck. The dashed line is the median, and eight runs in ten fall within the band.</source>
        <translation>Spielt Kopien Ihrer Stadt mit unterschiedlichem Glück. Die gestrichelte Linie ist der Median, acht von zehn Läufen liegen im Band.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Years ahead:</source>
        <translation>Jahre voraus:</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>Läufe:</translation>
    </message>
    <message>
        <source>Vary:</source>
        <translation>Variieren:</translation>
    </message>
    <message>
        <source>Values:</source>
        <translation>Werte:</translation>
    </message>
    <message>
        <source>Show or hide “%1”</source>
        <translation>„%1“ ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Show or hide disasters ▲, tax changes ◆ and large builds ■</source>
        <translation>Katastrophen ▲, Steueränderungen ◆ und Großbauten ■ ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Years played</source>
        <translation>Gespielte Jahre</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>Jahr %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands, on an axis.</extracomment>
        <translation>%1&#xa0;Tsd.</translation>
    </message>
    <message>
        <source>%1M</source>
        <extracomment>Millions, on an axis.</extracomment>
        <translation>%1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to look at any month since you opened the city.</source>
        <translation>Ziehen, um jeden Monat seit dem Öffnen der Stadt anzusehen.</translation>
    </message>
    <message>
        <source>Taxes and spending</source>
        <translation>Steuern und Ausgaben</translation>
    </message>
    <message>
        <source>Sector shares</source>
        <translation>Sektoranteile</translation>
    </message>
    <message>
        <source>Living conditions</source>
        <translation>Lebensbedingungen</translation>
    </message>
    <message>
        <source>Rewind a Year</source>
        <translation>Ein Jahr zurückspulen</translation>
    </message>
    <message>
        <source>Time-Lapse</source>
        <translation>Zeitraffer</translation>
    </message>
    <message>
        <source>Back to the Present</source>
        <translation>Zur Gegenwart</translation>
    </message>
    <message>
        <source>Looking loses nothing. If you play on from the past, the old future is kept as a branch.</source>
        <translation>Beim Ansehen geht nichts verloren. Spielen Sie aus der Vergangenheit weiter, bleibt die alte Zukunft als Zweig erhalten.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Shape an island. Grow a city.</source>
        <translation>Insel formen. Stadt wachsen lassen.</translation>
    </message>
    <message>
        <source>Holm is free software under the GNU General Public License, version 3 only (GPL-3.0-only). It comes with no warranty.</source>
        <translation>Holm ist freie Software unter der GNU General Public License, ausschließlich Version 3 (GPL-3.0-only). Es besteht keinerlei Gewährleistung.</translation>
    </message>
    <message>
        <source>The Classic rules follow Will Wright&apos;s city builder of 1989. The Town rules follow Sim Town, by Digital Prawn with Einar Saukas. Holm has no tie to their makers, and its code and art are its own.</source>
        <translation>Die Klassik-Regeln folgen Will Wrights Städtebauspiel von 1989. Die Town-Regeln folgen Sim Town von Digital Prawn mit Einar Saukas. Holm steht in keiner Verbindung zu deren Urhebern; Code und Grafik sind eigenständig.</translation>
    </message>
    <message>
        <source>Built with Qt %1 and Zstandard.</source>
        <translation>Erstellt mit Qt %1 und Zstandard.</translation>
    </message>
    <message>
        <source>About Holm</source>
        <translation>Über Holm</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>A new language is used from the next start. The translations were made by a language model.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Auf der Karte</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Arrows, Space, right drag</source>
        <translation>Pfeile, Leertaste, rechts ziehen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>Mausrad, Zwei-Finger-Geste</translation>
    </message>
    <message>
        <source>Use the tool at the keyboard cursor</source>
        <translation>Werkzeug am Tastaturcursor anwenden</translation>
    </message>
    <message>
        <source>Streets with zones; the other corner</source>
        <translation>Zonen mit Straßen; die andere Ecke</translation>
    </message>
    <message>
        <source>Shift and drag</source>
        <translation>Umschalt und ziehen</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Ziehen abbrechen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Automatisches Speichern fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>„%1“ wird geöffnet…</translation>
    </message>
    <message>
        <source>Imported “%1”, with these changes:</source>
        <translation>„%1“ wurde mit diesen Änderungen importiert:</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program or window. Replacing it would lose those changes.</source>
        <translation>„%1“ wurde von einem anderen Programm oder Fenster geändert. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Save City</source>
        <translation>Stadt speichern</translation>
    </message>
    <message>
        <source>The city was not saved.</source>
        <translation>Die Stadt wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>„%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>„%1“ exportiert.</translation>
    </message>
    <message>
        <source>Exported “%1”, with these changes:</source>
        <translation>„%1“ wurde mit diesen Änderungen exportiert:</translation>
    </message>
    <message>
        <source>Export Classic City</source>
        <translation>Klassische Stadt exportieren</translation>
    </message>
    <message>
        <source>Classic city</source>
        <translation>Klassische Stadt</translation>
    </message>
    <message>
        <source>Classic city with a header, for the games of 1989</source>
        <translation>Klassische Stadt mit Header, für die Spiele von 1989</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Export Classic City…</source>
        <translation>&amp;Klassische Stadt exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>Bild e&amp;xportieren…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Open City</source>
        <translation>Stadt öffnen</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>%1 · Population %2</source>
        <translation>%1 · %2 Einwohner</translation>
    </message>
    <message>
        <source>Holm did not close properly. It kept this city on %1.</source>
        <translation>Holm wurde nicht ordnungsgemäß beendet. Diese Stadt wurde gesichert: %1.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Jetzt nicht</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>City Details</source>
        <translation>Stadtdaten</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln building(s)</source>
        <translation>
            <numerusform>%Ln Gebäude</numerusform>
            <numerusform>%Ln Gebäude</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of road, rail or wire</source>
        <translation>
            <numerusform>%Ln Feld Straße, Schiene oder Leitung</numerusform>
            <numerusform>%Ln Felder Straße, Schiene oder Leitung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of land</source>
        <translation>
            <numerusform>%Ln Feld Land</numerusform>
            <numerusform>%Ln Felder Land</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A harder city starts with less money, earns less and has more disasters.</source>
        <translation>Eine schwerere Stadt beginnt mit weniger Geld, nimmt weniger ein und erlebt mehr Katastrophen.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Import Terrain</source>
        <translation>Gelände importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>One cell for each pixel: %1</source>
        <translation>Ein Feld pro Pixel: %1</translation>
    </message>
    <message>
        <source>Stretch to this map: %1</source>
        <translation>Auf diese Karte strecken: %1</translation>
    </message>
    <message>
        <source>Each pixel becomes the ground that is nearest in colour. Black and transparent are water, and white is grass.</source>
        <translation>Jedes Pixel wird zum Gelände mit der ähnlichsten Farbe. Schwarz und Transparent sind Wasser, Weiß ist Gras.</translation>
    </message>
    <message>
        <source>This removes:</source>
        <translation>Das entfernt:</translation>
    </message>
    <message>
        <source>This needs Edit mode, where time stands still and everything is free.</source>
        <translation>Dazu ist der Editormodus nötig, in dem die Zeit stillsteht und alles kostenlos ist.</translation>
    </message>
    <message>
        <source>Switch to Edit Mode</source>
        <translation>Zum Editormodus</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>Export Terrain</source>
        <translation>Gelände exportieren</translation>
    </message>
    <message>
        <source>Nothing is built here.</source>
        <translation>Hier ist nichts gebaut.</translation>
    </message>
    <message>
        <source>Clear All That Is Built</source>
        <translation>Alles Gebaute entfernen</translation>
    </message>
    <message>
        <source>The land is clear. Undo brings the city back.</source>
        <translation>Das Land ist geräumt. „Rückgängig“ holt die Stadt zurück.</translation>
    </message>
    <message>
        <source>New City…</source>
        <translation>Neue Stadt…</translation>
    </message>
    <message>
        <source>Resize Map…</source>
        <translation>Kartengröße ändern…</translation>
    </message>
    <message>
        <source>Import Terrain…</source>
        <translation>Gelände importieren…</translation>
    </message>
    <message>
        <source>Export Terrain…</source>
        <translation>Gelände exportieren…</translation>
    </message>
    <message>
        <source>City Details…</source>
        <translation>Stadtdaten…</translation>
    </message>
    <message>
        <source>Seeds are planted</source>
        <translation>Keime werden gesät</translation>
    </message>
    <message>
        <source>They grow</source>
        <translation>Sie wachsen</translation>
    </message>
    <message>
        <source>They fight for the borders</source>
        <translation>Sie ringen um die Grenzen</translation>
    </message>
    <message>
        <source>Rivers run to the sea</source>
        <translation>Flüsse fließen zum Meer</translation>
    </message>
    <message>
        <source>Beaches and marsh form</source>
        <translation>Strände und Sümpfe entstehen</translation>
    </message>
    <message>
        <source>Growing the land…</source>
        <translation>Das Land entsteht…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Zone the land, lay roads and power, and balance the budget.</source>
        <translation>Zonen ausweisen, Straßen und Strom legen, den Haushalt ausgleichen.</translation>
    </message>
    <message>
        <source>Keep four kinds of building in balance, on any land, without end.</source>
        <translation>Vier Gebäudearten im Gleichgewicht halten, auf jedem Land, ohne Ende.</translation>
    </message>
    <message>
        <source>The ZX Spectrum game: one small island and a hundred years.</source>
        <translation>Das Spiel vom ZX Spectrum: eine kleine Insel und hundert Jahre.</translation>
    </message>
    <message>
        <source>New City</source>
        <translation>Neue Stadt</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Free town</source>
        <translation>Freie Stadt</translation>
    </message>
    <message>
        <source>Original town</source>
        <translation>Original-Town</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Try other seeds.</source>
        <translation>Andere Startwerte probieren.</translation>
    </message>
    <message>
        <source>Watch It Grow</source>
        <translation>Entstehung zeigen</translation>
    </message>
    <message>
        <source>See how this land comes about.</source>
        <translation>Zusehen, wie dieses Land entsteht.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Start in Edit mode</source>
        <translation>Im Editormodus beginnen</translation>
    </message>
    <message>
        <source>Shape the land for free before you play.</source>
        <translation>Das Land vor dem Spiel kostenlos formen.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same land.</source>
        <translation>Gleicher Startwert und gleiche Einstellungen ergeben stets dasselbe Land.</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>Kartengröße ändern</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>No land is cut off.</source>
        <translation>Es wird kein Land abgeschnitten.</translation>
    </message>
    <message>
        <source>This cuts off:</source>
        <translation>Abgeschnitten wird:</translation>
    </message>
    <message>
        <source>New cells</source>
        <translation>Neue Felder</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>The share of the map.</source>
        <translation>Der Anteil an der Karte.</translation>
    </message>
    <message>
        <source>The share of the land.</source>
        <translation>Der Anteil am Land.</translation>
    </message>
    <message>
        <source>A larger map has more rivers than this.</source>
        <translation>Eine größere Karte hat entsprechend mehr Flüsse.</translation>
    </message>
    <message>
        <source>Seeds that are further apart give broader woods and smoother coasts.</source>
        <translation>Weiter verstreute Keime ergeben größere Wälder und glattere Küsten.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>“%1” has %2 × %3 pixels, and a map has at most %4 cells a side.</source>
        <translation>„%1“ hat %2 × %3 Pixel, eine Karte aber höchstens %4 Felder je Seite.</translation>
    </message>
    <message>
        <source>“%1” is not a PNG picture, or it is damaged.</source>
        <translation>„%1“ ist kein PNG-Bild oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit Whole Map</source>
        <translation>Ganze Karte</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Press Enter for a cursor, move it with the arrow keys, and press Enter to use the tool.</source>
        <translation>Die Eingabetaste zeigt einen Cursor, die Pfeiltasten bewegen ihn, die Eingabetaste wendet das Werkzeug an.</translation>
    </message>
    <message>
        <source>Click or drag to move the view.</source>
        <translation>Klicken oder ziehen, um die Ansicht zu verschieben.</translation>
    </message>
    <message>
        <source>Click to see</source>
        <translation>Zum Ansehen klicken</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Berater</translation>
    </message>
    <message>
        <source>Nothing to report. Advice and news appear here as the city runs.</source>
        <translation>Nichts zu melden. Rat und Neuigkeiten erscheinen hier, während die Stadt läuft.</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Vorjahr</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Left unpaid</source>
        <translation>Unbezahlt</translation>
    </message>
    <message>
        <source>A higher tax brings in more, and lowers demand.</source>
        <translation>Eine höhere Steuer bringt mehr ein und senkt die Nachfrage.</translation>
    </message>
    <message>
        <source>Funding</source>
        <translation>Etats</translation>
    </message>
    <message>
        <source>Underfunded roads and rails crumble.</source>
        <translation>Unterfinanzierte Straßen und Schienen verfallen.</translation>
    </message>
    <message>
        <source>Underfunded stations cover less ground.</source>
        <translation>Unterfinanzierte Wachen reichen weniger weit.</translation>
    </message>
    <message>
        <source>Pause at each budget</source>
        <translation>Bei jedem Haushalt anhalten</translation>
    </message>
    <message>
        <source>The money will not cover the next budget.</source>
        <translation>Das Geld reicht nicht für den nächsten Haushalt.</translation>
    </message>
    <message>
        <source>The money did not cover the last budget.</source>
        <translation>Das Geld reichte nicht für den letzten Haushalt.</translation>
    </message>
    <message>
        <source>Raise the tax or lower the funding.</source>
        <translation>Erhöhen Sie die Steuer oder kürzen Sie die Etats.</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>Katastrophen</translation>
    </message>
    <message>
        <source>Random Disasters</source>
        <translation>Zufällige Katastrophen</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Zustimmung</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Next class above</source>
        <translation>Nächster Rang über</translation>
    </message>
    <message>
        <source>Change in the year</source>
        <translation>Änderung im Jahr</translation>
    </message>
    <message>
        <source>Assessed value</source>
        <translation>Schätzwert</translation>
    </message>
    <message>
        <source>Worst problems</source>
        <translation>Größte Probleme</translation>
    </message>
    <message>
        <source>What made the score</source>
        <translation>Woher die Punkte kommen</translation>
    </message>
    <message>
        <source>A perfect city</source>
        <translation>Eine perfekte Stadt</translation>
    </message>
    <message>
        <source>This year&apos;s rating</source>
        <translation>Wertung dieses Jahres</translation>
    </message>
    <message>
        <source>Last year&apos;s score</source>
        <translation>Punkte im Vorjahr</translation>
    </message>
    <message>
        <source>Score: the mean of the two</source>
        <translation>Punkte: Mittel aus beiden</translation>
    </message>
    <message>
        <source>Score, out of %1</source>
        <translation>Punkte von %1</translation>
    </message>
    <message>
        <source>%1 since last year</source>
        <translation>%1 zum Vorjahr</translation>
    </message>
    <message>
        <source>The people judge each January.</source>
        <translation>Die Bürger urteilen jeden Januar.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Odds in a week</source>
        <translation>Chancen pro Woche</translation>
    </message>
    <message>
        <source>Grows</source>
        <translation>Wächst</translation>
    </message>
    <message>
        <source>Declines</source>
        <translation>Schrumpft</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Show the overlay that explains it</source>
        <translation>Die Ebene zeigen, die es erklärt</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Spalte %1, Zeile %2</translation>
    </message>
    <message>
        <source>Click anything on the map with the Inspect tool to see how it is doing, and why.</source>
        <translation>Klicken Sie mit dem Werkzeug „Prüfen“ auf die Karte, um zu sehen, wie es dort läuft und warum.</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
    <message>
        <source>The %1 most pressing</source>
        <translation>Die %1 dringendsten</translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s) in trouble</source>
        <translation>
            <numerusform>%n Zone mit Problemen</numerusform>
            <numerusform>%n Zonen mit Problemen</numerusform>
        </translation>
    </message>
    <message>
        <source>Troubled Zones</source>
        <translation>Problemzonen</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large. Choose fewer pixels for each cell.</source>
        <translation>Ein Bild mit %1 × %2 Pixeln ist zu groß. Wählen Sie weniger Pixel pro Feld.</translation>
    </message>
    <message>
        <source>Sandworm</source>
        <translation>Sandwurm</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Move: mouse or arrows
Fire: click or Space
Pause: P
Full screen: Alt+Enter
Close: Esc</source>
        <translation>Bewegen: Maus oder Pfeile
Feuern: Klick oder Leertaste
Pause: P
Vollbild: Alt+Enter
Schließen: Esc</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>%1, %2 · population %3 · funds %4</source>
        <extracomment>A scenario&apos;s city, its year, its population and its funds.</extracomment>
        <translation>%1, %2 · %3 Einwohner · Kasse %4</translation>
    </message>
    <message>
        <source>&amp;Find the 1989 Scenarios…</source>
        <translation>Szenarien von 1989 &amp;suchen…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Install the micropolis-data package, or pick the folder with the files snro.111 to snro.888.</source>
        <translation>Installieren Sie das Paket micropolis-data oder wählen Sie den Ordner mit den Dateien snro.111 bis snro.888.</translation>
    </message>
    <message>
        <source>From 1989</source>
        <translation>Von 1989</translation>
    </message>
    <message>
        <source>That folder does not have the files snro.111 to snro.888.</source>
        <translation>Dieser Ordner enthält die Dateien snro.111 bis snro.888 nicht.</translation>
    </message>
    <message>
        <source>&amp;Win as soon as the goals are met</source>
        <translation>&amp;Gewonnen, sobald die Ziele erreicht sind</translation>
    </message>
    <message>
        <source>Save as Scenario</source>
        <translation>Als Szenario speichern</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;Briefing:</source>
        <translation>Ein&amp;führung:</translation>
    </message>
    <message>
        <source>Goals:</source>
        <translation>Ziele:</translation>
    </message>
    <message>
        <source>&amp;Years:</source>
        <translation>&amp;Jahre:</translation>
    </message>
    <message>
        <source>&amp;Events:</source>
        <translation>&amp;Ereignisse:</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>above</source>
        <translation>über</translation>
    </message>
    <message>
        <source>below</source>
        <translation>unter</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>Disaster</source>
        <translation>Katastrophe</translation>
    </message>
    <message>
        <source>Months after the start</source>
        <translation>Monate nach Beginn</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Remove this event</source>
        <translation>Dieses Ereignis entfernen</translation>
    </message>
    <message>
        <source>Go to a zone that is still waiting.</source>
        <translation>Zu einer Zone gehen, die noch wartet.</translation>
    </message>
    <message>
        <source>Start the Clock</source>
        <translation>Uhr starten</translation>
    </message>
    <message>
        <source>Pick this tool. It is also in the tool box on the left.</source>
        <translation>Dieses Werkzeug wählen. Es liegt auch links im Werkzeugkasten.</translation>
    </message>
    <message>
        <source>Saved the scenario as “%1”. Open it to play.</source>
        <translation>Szenario als „%1“ gespeichert. Zum Spielen öffnen.</translation>
    </message>
    <message>
        <source>Write Scenario</source>
        <translation>Szenario schreiben</translation>
    </message>
    <message>
        <source>S&amp;cenarios…</source>
        <translation>Sze&amp;narien…</translation>
    </message>
    <message>
        <source>Save as Scenar&amp;io…</source>
        <translation>&amp;Als Szenario speichern…</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Go back to the start of the scenario.</source>
        <translation>Zum Anfang des Szenarios zurückkehren.</translation>
    </message>
    <message>
        <source>Leave the scenario and keep the city</source>
        <translation>Das Szenario verlassen und die Stadt behalten</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Scenarios…</source>
        <translation>Szenarien…</translation>
    </message>
    <message>
        <source>Pick another scenario.</source>
        <translation>Ein anderes Szenario wählen.</translation>
    </message>
    <message>
        <source>The clock is stopped. Look around, then run it; you can build while it is paused.</source>
        <translation>Die Uhr steht. Erst umsehen, dann starten; bauen geht auch in der Pause.</translation>
    </message>
    <message>
        <source>You have won!</source>
        <translation>Sie haben gewonnen!</translation>
    </message>
    <message>
        <source>Time is up, and you fell short.</source>
        <translation>Die Zeit ist um, das Ziel verfehlt.</translation>
    </message>
    <message>
        <source>Leave Scenario</source>
        <translation>Szenario verlassen</translation>
    </message>
    <message>
        <source>Go back to the present first.</source>
        <translation>Kehren Sie erst in die Gegenwart zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Bulldoze Selection</source>
        <translation>Auswahl abreißen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Regenerate Selection</source>
        <translation>Auswahl neu erzeugen</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>Werkzeugoptionen</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Wider Brush</source>
        <translation>Breiterer Pinsel</translation>
    </message>
    <message>
        <source>Narrower Brush</source>
        <translation>Schmalerer Pinsel</translation>
    </message>
    <message>
        <source>Square Brush</source>
        <translation>Eckiger Pinsel</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Streets and Wires</source>
        <translation>Straßen und Leitungen</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>Breite in Feldern</translation>
    </message>
    <message>
        <source>Add streets and wires</source>
        <translation>Mit Straßen und Strom</translation>
    </message>
    <message>
        <source>Hold Shift while you drag to do the opposite.</source>
        <translation>Mit Umschalt beim Ziehen gilt das Gegenteil.</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Click anything to see how it is doing, and why.</source>
        <translation>Etwas anklicken, um zu sehen, wie es dort läuft und warum.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Drag over a district to copy it.</source>
        <translation>Über ein Viertel ziehen, um es zu kopieren.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click anything to take the tool that makes it.</source>
        <translation>Etwas anklicken, um das passende Werkzeug aufzunehmen.</translation>
    </message>
    <message>
        <source>Click to build what you copied.</source>
        <translation>Klicken, um das Kopierte zu bauen.</translation>
    </message>
    <message>
        <source>Drag a rough course, and a river winds along it.</source>
        <translation>Einen groben Lauf ziehen, und ein Fluss schlängelt sich daran entlang.</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Ausweiten</translation>
    </message>
    <message>
        <source>Spreads the ground that you start on into its neighbours.</source>
        <translation>Breitet das Gelände am Startpunkt auf die Nachbarfelder aus.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Rounds off coasts and edges, and removes specks.</source>
        <translation>Rundet Küsten und Ränder ab und entfernt Sprenkel.</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Gespielt mit</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The final population, in thousands.</source>
        <translation>Die Einwohnerzahl am Ende, in Tausend.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Sim Town is a one-line ZX Spectrum game by Digital Prawn with Einar Saukas (2007).</source>
        <translation>Sim Town ist ein Einzeiler für den ZX Spectrum von Digital Prawn mit Einar Saukas (2007).</translation>
    </message>
    <message>
        <source>This game did not earn a new place.</source>
        <translation>Dieses Spiel hat keinen neuen Platz erreicht.</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Ihr Name:</translation>
    </message>
    <message>
        <source>Your town</source>
        <translation>Ihre Stadt</translation>
    </message>
    <message>
        <source>%1 people in the year 2000: %2 of the best possible by keyboard.</source>
        <translation>%1 Einwohner im Jahr 2000: %2 des Bestmöglichen per Tastatur.</translation>
    </message>
    <message>
        <source>%1 people in the year 2000: %2 of the best possible by mouse.</source>
        <translation>%1 Einwohner im Jahr 2000: %2 des Bestmöglichen per Maus.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Erneut spielen</translation>
    </message>
    <message>
        <source>Watch the Best Game</source>
        <translation>Bestes Spiel ansehen</translation>
    </message>
    <message>
        <source>Go On as a Free Town</source>
        <translation>Frei weiterspielen</translation>
    </message>
    <message>
        <source>Play past 2000, with demolition and reclaiming.</source>
        <translation>Über 2000 hinaus spielen, mit Abriss und Landgewinnung.</translation>
    </message>
    <message>
        <source>Final Score</source>
        <translation>Endergebnis</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>New Town Game</source>
        <translation>Neues Town-Spiel</translation>
    </message>
    <message>
        <source>Sim Town: grow the largest town between 1900 and 2000.</source>
        <translation>Sim Town: Bauen Sie zwischen 1900 und 2000 die größte Stadt.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Shows the best next building. The game then cannot enter the hall of fame.</source>
        <translation>Zeigt das beste nächste Gebäude. Das Spiel kommt dann nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>Best Game</source>
        <translation>Bestes Spiel</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Starts again in 1900, on an empty island.</source>
        <translation>Beginnt neu im Jahr 1900, auf einer leeren Insel.</translation>
    </message>
    <message>
        <source>Final Score…</source>
        <translation>Endergebnis…</translation>
    </message>
    <message>
        <source>Hall of Fame…</source>
        <translation>Bestenliste…</translation>
    </message>
    <message>
        <source>By Keyboard</source>
        <translation>Per Tastatur</translation>
    </message>
    <message>
        <source>By Mouse</source>
        <translation>Per Maus</translation>
    </message>
    <message>
        <source>From This Position</source>
        <translation>Ab dieser Stellung</translation>
    </message>
    <message>
        <source>The town grows while its imbalance is under 0.5.</source>
        <translation>Die Stadt wächst, solange ihr Ungleichgewicht unter 0,5 liegt.</translation>
    </message>
    <message>
        <source>A larger town, in better balance, grows faster.</source>
        <translation>Eine größere, ausgewogenere Stadt wächst schneller.</translation>
    </message>
    <message>
        <source>$1M once there are over 20,000 people, and $1M more for each 100,000.</source>
        <translation>1&#xa0;Mio.&#xa0;$ bei über 20.000 Einwohnern und 1&#xa0;Mio.&#xa0;$ mehr je 100.000.</translation>
    </message>
    <message>
        <source>The century is over. The score is %1.</source>
        <translation>Das Jahrhundert ist vorbei. Punkte: %1.</translation>
    </message>
    <message>
        <source>Next time, reach balance before the money runs out.</source>
        <translation>Erreichen Sie nächstes Mal das Gleichgewicht, bevor das Geld ausgeht.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>The solver is playing.</source>
        <translation>Der Löser spielt.</translation>
    </message>
    <message>
        <source>Build or move to take over.</source>
        <translation>Bauen oder bewegen, um zu übernehmen.</translation>
    </message>
    <message>
        <source>After the waiting orders: imbalance %1, growth a year %2</source>
        <translation>Nach den wartenden Aufträgen: Ungleichgewicht %1, Wachstum/Jahr %2</translation>
    </message>
    <message>
        <source>Arrows or Q A O P move, and R C I E build. Or pick a tool and click.</source>
        <translation>Pfeile oder Q A O P bewegen, R C I E bauen. Oder Werkzeug wählen und klicken.</translation>
    </message>
    <message>
        <source>Tax a year</source>
        <translation>Steuer/Jahr</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>As Fast as Possible</source>
        <translation>So schnell wie möglich</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Unnamed city</source>
        <translation>Namenlose Stadt</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Edit mode: time stands still and everything is free.</source>
        <translation>Editormodus: Die Zeit steht still, und alles ist kostenlos.</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Edit Mode</source>
        <translation>Editormodus</translation>
    </message>
    <message>
        <source>Stop time, shape the land and build for free.</source>
        <translation>Die Zeit anhalten, das Land formen und kostenlos bauen.</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;City</source>
        <translation>&amp;Stadt</translation>
    </message>
    <message>
        <source>&amp;Land</source>
        <translation>&amp;Land</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Recent cities</source>
        <translation>Letzte Städte</translation>
    </message>
    <message>
        <source>New Island</source>
        <translation>Neue Insel</translation>
    </message>
    <message>
        <source>Start from bare land</source>
        <translation>Auf freiem Land beginnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>A saved city, or a classic one</source>
        <translation>Gespeicherte oder klassische Stadt</translation>
    </message>
    <message>
        <source>A guided first town, and challenges</source>
        <translation>Einstieg und Herausforderungen</translation>
    </message>
    <message>
        <source>Town Game</source>
        <translation>Town-Spiel</translation>
    </message>
    <message>
        <source>Four buildings, a hundred years</source>
        <translation>Vier Gebäude, hundert Jahre</translation>
    </message>
    <message>
        <source>Explore This City</source>
        <translation>Diese Stadt erkunden</translation>
    </message>
    <message>
        <source>Play with a copy of it</source>
        <translation>Mit einer Kopie spielen</translation>
    </message>
    <message>
        <source>Plays a city with the seeds 1 to --runs on all cores, and writes the 10th, 50th and 90th percentile of each figure for each year.</source>
        <translation>Spielt eine Stadt mit den Startwerten 1 bis --runs auf allen Kernen und schreibt für jedes Jahr das 10., 50. und 90. Perzentil jeder Kennzahl.</translation>
    </message>
    <message>
        <source>How far ahead to look (20).</source>
        <translation>Wie viele Jahre vorausgeschaut wird (20).</translation>
    </message>
    <message>
        <source>How many seeds to play (32).</source>
        <translation>Wie viele Startwerte gespielt werden (32).</translation>
    </message>
    <message>
        <source>Write the table there, and not to standard output.</source>
        <translation>Die Tabelle dorthin statt auf die Standardausgabe schreiben.</translation>
    </message>
    <message>
        <source>Forecast: %1%</source>
        <translation>Prognose: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Play many futures, and give the spread of each figure.</source>
        <translation>Viele Verläufe spielen und die Streuung jeder Kennzahl ausgeben.</translation>
    </message>
    <message>
        <source>To begin, build a coal plant. Drag out residential and industrial zones beside it, with “Add streets and wires” ticked. Then press Run.</source>
        <translation>Bauen Sie zuerst ein Kohlekraftwerk. Ziehen Sie daneben Wohn- und Industriezonen auf, mit Häkchen bei „Mit Straßen und Strom“. Drücken Sie dann „Start“.</translation>
    </message>
    <message>
        <source>Not comparable, as the rules differ: %1.</source>
        <translation>Wegen verschiedener Regeln nicht vergleichbar: %1.</translation>
    </message>
    <message>
        <source>--%1 takes WxH in cells, from %2 to %3, not “%4”.</source>
        <translation>--%1 erwartet WxH in Feldern, von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>Interrupted before any row was ready. Nothing was written.</source>
        <translation>Abgebrochen, bevor eine Zeile fertig war. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Interrupted. The table has %1 of the %2 combinations of values.</source>
        <translation>Abgebrochen. Die Tabelle enthält %1 der %2 Wertekombinationen.</translation>
    </message>
    <message>
        <source>Use at most so many threads. The figures are the same.</source>
        <translation>Höchstens so viele Threads verwenden. Die Zahlen bleiben gleich.</translation>
    </message>
    <message>
        <source>%1 rules are only played on their own island.</source>
        <translation>Die %1-Regeln werden nur auf ihrer eigenen Insel gespielt.</translation>
    </message>
    <message>
        <source>--name is not UTF-8 text.</source>
        <translation>--name ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>Standard output or standard error already goes there.</source>
        <translation>Die Standardausgabe oder die Standardfehlerausgabe geht bereits dorthin.</translation>
    </message>
    <message>
        <source>It is a city. Add --force to replace it.</source>
        <translation>Die Datei ist eine Stadt. Mit --force wird sie ersetzt.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not “%1”.</source>
        <translation>--set erwartet KEY=VALUE, nicht „%1“.</translation>
    </message>
    <message>
        <source>Set a parameter. This can be given several times.</source>
        <translation>Einen Parameter festlegen. Kann mehrfach angegeben werden.</translation>
    </message>
    <message>
        <source>%1: off.</source>
        <translation>%1: aus.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1: von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1: one of %2.</source>
        <translation>%1: einer der Werte %2.</translation>
    </message>
    <message>
        <source>Year %1 (%2%)</source>
        <translation>Jahr %1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>Interrupted in the year %1. The city was saved as far as it got.</source>
        <translation>Im Jahr %1 abgebrochen. Die Stadt wurde mit dem erreichten Stand gespeichert.</translation>
    </message>
    <message>
        <source>Interrupted in the year %1.</source>
        <translation>Im Jahr %1 abgebrochen.</translation>
    </message>
    <message>
        <source>--keys and --from cannot both be standard input.</source>
        <translation>--keys und --from können nicht beide die Standardeingabe sein.</translation>
    </message>
    <message>
        <source>Interrupted. This is the best game that was found so far.</source>
        <translation>Abgebrochen. Dies ist das beste bisher gefundene Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) that the format does not have became rubble.</source>
        <translation>
            <numerusform>%n Gebäude, das das Format nicht kennt, wurde zu Trümmern.</numerusform>
            <numerusform>%n Gebäude, die das Format nicht kennt, wurden zu Trümmern.</numerusform>
        </translation>
    </message>
    <message>
        <source>The city’s name became “%1”.</source>
        <translation>Der Name der Stadt wurde zu „%1“.</translation>
    </message>
    <message>
        <source>Random disasters will be on again.</source>
        <translation>Zufällige Katastrophen werden wieder eingeschaltet sein.</translation>
    </message>
    <message>
        <source>The tornado or monster was left out.</source>
        <translation>Der Tornado oder das Monster wurde weggelassen.</translation>
    </message>
    <message>
        <source>Of the history, only people, crime, pollution and cash flow were kept, for %1 years.</source>
        <translation>Vom Verlauf blieben nur Menschen, Kriminalität, Verschmutzung und Saldo erhalten, für %1 Jahre.</translation>
    </message>
    <message>
        <source>This version of Holm does not know “%1”.</source>
        <translation>Diese Version von Holm kennt „%1“ nicht.</translation>
    </message>
    <message>
        <source>Residents and jobs added together, or the residents alone in a Town, which has no jobs.</source>
        <translation>Bewohner und Arbeitsplätze zusammen, oder nur die Bewohner in einem Town-Spiel, das keine Arbeitsplätze kennt.</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not “%3”.</source>
        <translation>%1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>%1 erwartet eine Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 rules have no parameter “%2”.</source>
        <translation>Die %1-Regeln haben keinen Parameter „%2“.</translation>
    </message>
    <message>
        <source>The nearest: %1.</source>
        <translation>Am ähnlichsten: %1.</translation>
    </message>
    <message>
        <source>%1 rules have no scenarios.</source>
        <translation>Die %1-Regeln haben keine Szenarien.</translation>
    </message>
    <message>
        <source>The scenario&apos;s verdict does not match its goals.</source>
        <translation>Das Ergebnis des Szenarios passt nicht zu seinen Zielen.</translation>
    </message>
    <message>
        <source>No more residents will move in until the city has a stadium.</source>
        <translation>Es ziehen keine Bewohner mehr zu, bis die Stadt ein Stadion hat.</translation>
    </message>
    <message>
        <source>The tax is driving residents and jobs away.</source>
        <translation>Die Steuer vertreibt Bewohner und Arbeitsplätze.</translation>
    </message>
    <message>
        <source>The population has passed %1. New class: %2.</source>
        <translation>Die Einwohnerzahl hat %1 überschritten. Neuer Rang: %2.</translation>
    </message>
    <message>
        <source>Residents follow jobs: zone industry and commerce, or lower the tax.</source>
        <translation>Bewohner folgen der Arbeit: Weisen Sie Industrie und Gewerbe aus oder senken Sie die Steuer.</translation>
    </message>
    <message>
        <source>Jobs follow residents: zone more homes, or lower the tax.</source>
        <translation>Arbeitsplätze folgen den Bewohnern: Weisen Sie mehr Wohnzonen aus oder senken Sie die Steuer.</translation>
    </message>
    <message>
        <source>It is full of houses, and too few residents and jobs are near for flats: density is %1 and must pass %2.</source>
        <translation>Die Zone ist voller Häuser, doch für Wohnblöcke gibt es zu wenige Bewohner und Arbeitsplätze in der Nähe: Die Dichte liegt bei %1 und muss %2 übersteigen.</translation>
    </message>
    <message>
        <source>$ a year</source>
        <translation>$ pro Jahr</translation>
    </message>
    <message>
        <source>Money ($)</source>
        <translation>Geld ($)</translation>
    </message>
    <message>
        <source>% of population</source>
        <translation>% der Einwohner</translation>
    </message>
    <message>
        <source>The people who live in residential zones.</source>
        <translation>Die Menschen, die in Wohnzonen leben.</translation>
    </message>
    <message>
        <source>Commercial jobs</source>
        <translation>Gewerbearbeitsplätze</translation>
    </message>
    <message>
        <source>The jobs in commercial zones, each counted as one person.</source>
        <translation>Die Arbeitsplätze in Gewerbezonen; jeder zählt als eine Person.</translation>
    </message>
    <message>
        <source>Industrial jobs</source>
        <translation>Industriearbeitsplätze</translation>
    </message>
    <message>
        <source>The jobs in industrial zones, each counted as one person.</source>
        <translation>Die Arbeitsplätze in Industriezonen; jeder zählt als eine Person.</translation>
    </message>
    <message>
        <source>The tax collected at the latest yearly budget.</source>
        <translation>Die Steuereinnahmen des letzten Jahreshaushalts.</translation>
    </message>
    <message>
        <source>What the latest yearly budget paid for roads and rails.</source>
        <translation>Was der letzte Jahreshaushalt für Straßen und Schienen ausgab.</translation>
    </message>
    <message>
        <source>What the latest yearly budget paid for police stations.</source>
        <translation>Was der letzte Jahreshaushalt für Polizeiwachen ausgab.</translation>
    </message>
    <message>
        <source>What the latest yearly budget paid for fire stations.</source>
        <translation>Was der letzte Jahreshaushalt für Feuerwachen ausgab.</translation>
    </message>
    <message>
        <source>The taxes less the spending of the latest yearly budget, without the cost of building.</source>
        <translation>Die Steuern abzüglich der Ausgaben des letzten Jahreshaushalts, ohne Baukosten.</translation>
    </message>
    <message>
        <source>The money that the city has, in dollars.</source>
        <translation>Das Geld der Stadt, in Dollar.</translation>
    </message>
    <message>
        <source>The residents, as a share of the population.</source>
        <translation>Die Bewohner als Anteil an der Einwohnerzahl.</translation>
    </message>
    <message>
        <source>The commercial jobs, as a share of the population.</source>
        <translation>Die Gewerbearbeitsplätze als Anteil an der Einwohnerzahl.</translation>
    </message>
    <message>
        <source>The industrial jobs, as a share of the population.</source>
        <translation>Die Industriearbeitsplätze als Anteil an der Einwohnerzahl.</translation>
    </message>
    <message>
        <source>How strongly residential zones tend to grow or decline, from -2,000 to 2,000.</source>
        <translation>Wie stark Wohnzonen zum Wachsen oder Schrumpfen neigen, von -2.000 bis 2.000.</translation>
    </message>
    <message>
        <source>How strongly commercial zones tend to grow or decline, from -1,500 to 1,500.</source>
        <translation>Wie stark Gewerbezonen zum Wachsen oder Schrumpfen neigen, von -1.500 bis 1.500.</translation>
    </message>
    <message>
        <source>How strongly industrial zones tend to grow or decline, from -1,500 to 1,500.</source>
        <translation>Wie stark Industriezonen zum Wachsen oder Schrumpfen neigen, von -1.500 bis 1.500.</translation>
    </message>
    <message>
        <source>Job balance</source>
        <translation>Arbeitsplatzbalance</translation>
    </message>
    <message>
        <source>Jobs less residents, divided by the population: from -1 with only residents to 1 with only jobs.</source>
        <translation>Arbeitsplätze minus Bewohner, geteilt durch die Einwohnerzahl: von -1 (nur Bewohner) bis 1 (nur Arbeitsplätze).</translation>
    </message>
    <message>
        <source>The mean crime of the developed land, from 0 to 250.</source>
        <translation>Die mittlere Kriminalität des bebauten Lands, von 0 bis 250.</translation>
    </message>
    <message>
        <source>The mean pollution of the land that has any, from 0 to 255.</source>
        <translation>Die mittlere Verschmutzung des verschmutzten Lands, von 0 bis 255.</translation>
    </message>
    <message>
        <source>The mean value of the developed land, from 0 to 250.</source>
        <translation>Der mittlere Wert des bebauten Lands, von 0 bis 250.</translation>
    </message>
    <message>
        <source>The mean traffic of the developed land, times 2.4, at the latest yearly evaluation.</source>
        <translation>Der mittlere Verkehr des bebauten Lands, mal 2,4, bei der letzten jährlichen Bewertung.</translation>
    </message>
    <message>
        <source>The mean of the latest yearly rating and the score before it, from 0 to 1,000.</source>
        <translation>Das Mittel aus der letzten Jahreswertung und dem Punktestand davor, von 0 bis 1.000.</translation>
    </message>
    <message>
        <source>%1 jobs for %2 residents</source>
        <translation>%1 Stellen für %2 Bewohner</translation>
    </message>
    <message>
        <source>More residents</source>
        <translation>Mehr Bewohner</translation>
    </message>
    <message>
        <source>Fires, floods and the other disasters strike by chance.</source>
        <translation>Brände, Fluten und die anderen Katastrophen treten zufällig ein.</translation>
    </message>
    <message>
        <source>$M a year</source>
        <translation>Mio. $ pro Jahr</translation>
    </message>
    <message>
        <source>Money ($M)</source>
        <translation>Geld (Mio. $)</translation>
    </message>
    <message>
        <source>% of weight</source>
        <translation>% des Gewichts</translation>
    </message>
    <message>
        <source>Shares of the weight</source>
        <translation>Gewichtsanteile</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Town taxes</source>
        <translation>Town-Steuern</translation>
    </message>
    <message>
        <source>The latest yearly tax of a Town, in millions.</source>
        <translation>Die letzte Jahressteuer in einem Town-Spiel, in Millionen.</translation>
    </message>
    <message>
        <source>Town funds</source>
        <translation>Town-Kasse</translation>
    </message>
    <message>
        <source>The money that a Town has, in millions.</source>
        <translation>Das Geld in einem Town-Spiel, in Millionen.</translation>
    </message>
    <message>
        <source>Residential weight</source>
        <translation>Wohngewicht</translation>
    </message>
    <message>
        <source>The homes&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>Der Anteil der Wohnhäuser am Gewicht aller Gebäude in einem Town-Spiel; am besten ist ein Viertel.</translation>
    </message>
    <message>
        <source>Commercial weight</source>
        <translation>Gewerbegewicht</translation>
    </message>
    <message>
        <source>The shops&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>Der Anteil der Läden am Gewicht aller Gebäude in einem Town-Spiel; am besten ist ein Viertel.</translation>
    </message>
    <message>
        <source>Industrial weight</source>
        <translation>Industriegewicht</translation>
    </message>
    <message>
        <source>The factories&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>Der Anteil der Fabriken am Gewicht aller Gebäude in einem Town-Spiel; am besten ist ein Viertel.</translation>
    </message>
    <message>
        <source>Power weight</source>
        <translation>Kraftwerksgewicht</translation>
    </message>
    <message>
        <source>The plants&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>Der Anteil der Kraftwerke am Gewicht aller Gebäude in einem Town-Spiel; am besten ist ein Viertel.</translation>
    </message>
    <message>
        <source>How far the four kinds&apos; weights are from a quarter each, added up: a Town grows while it is under 0.5.</source>
        <translation>Wie weit die Gewichte der vier Arten von je einem Viertel abweichen, zusammengezählt: Im Town-Spiel wächst die Stadt, solange der Wert unter 0,5 liegt.</translation>
    </message>
    <message>
        <source>The waiting orders use up the funds, and no tax would come in time for this.</source>
        <translation>Die wartenden Aufträge leeren die Kasse, und dafür käme keine Steuer rechtzeitig herein.</translation>
    </message>
    <message>
        <source>The town has no money, and no tax would come in time for this.</source>
        <translation>Die Stadt hat kein Geld, und dafür käme keine Steuer rechtzeitig herein.</translation>
    </message>
    <message>
        <source>Residents: %1</source>
        <translation>Bewohner: %1</translation>
    </message>
    <message>
        <source>The residents are shared among the homes: %1 in each.</source>
        <translation>Die Bewohner verteilen sich auf die Wohnhäuser: je %1.</translation>
    </message>
    <message>
        <source>Nothing can be built at %1, %2.</source>
        <translation>Bei %1, %2 lässt sich nichts bauen.</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>%1 rules have no disasters.</source>
        <translation>Die %1-Regeln haben keine Katastrophen.</translation>
    </message>
    <message numerus="yes">
        <source>Lots or cells were skipped on %n more line(s).</source>
        <translation>
            <numerusform>In %n weiteren Zeile wurden Grundstücke oder Felder übersprungen.</numerusform>
            <numerusform>In %n weiteren Zeilen wurden Grundstücke oder Felder übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n lot(s). At %1 %2: %3</source>
        <translation>
            <numerusform>%n Grundstück übersprungen. Bei %1 %2: %3</numerusform>
            <numerusform>%n Grundstücke übersprungen. Bei %1 %2: %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n cell(s). At %1 %2: %3</source>
        <translation>
            <numerusform>%n Feld übersprungen. Bei %1 %2: %3</numerusform>
            <numerusform>%n Felder übersprungen. Bei %1 %2: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>There is not enough memory for this forecast.</source>
        <translation>Der Arbeitsspeicher reicht für diese Prognose nicht aus.</translation>
    </message>
    <message>
        <source>The forecast failed: %1</source>
        <translation>Die Prognose ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Offenes Meer</translation>
    </message>
    <message>
        <source>Open sea is all water, so its share of water cannot be set.</source>
        <translation>Offenes Meer besteht nur aus Wasser, daher lässt sich der Wasseranteil nicht festlegen.</translation>
    </message>
    <message>
        <source>Forecast from %1, with nothing more built. Dashes mark the median, and eight runs in ten fall within the band.</source>
        <translation>Prognose ab %1, ohne weitere Bauten. Die gestrichelte Linie ist der Median, acht von zehn Läufen liegen im Band.</translation>
    </message>
    <message>
        <source>The city has changed, so the forecast was stopped.</source>
        <translation>Die Stadt hat sich verändert, daher wurde die Prognose abgebrochen.</translation>
    </message>
    <message>
        <source>%1B</source>
        <extracomment>Thousands of millions, on an axis.</extracomment>
        <translation>%1&#xa0;Mrd.</translation>
    </message>
    <message>
        <source>%1T</source>
        <extracomment>Millions of millions, on an axis.</extracomment>
        <translation>%1&#xa0;Bio.</translation>
    </message>
    <message>
        <source>“%1” was too many changes ago to undo.</source>
        <translation>„%1“ liegt zum Rückgängigmachen zu viele Änderungen zurück.</translation>
    </message>
    <message>
        <source>“%1” was too long ago to undo. The timeline can go further back.</source>
        <translation>„%1“ liegt zum Rückgängigmachen zu weit zurück. Die Zeitleiste reicht weiter zurück.</translation>
    </message>
    <message>
        <source>Paused in %1 for a disaster at %2, %3.</source>
        <translation>Angehalten (%1): Katastrophe bei %2, %3.</translation>
    </message>
    <message>
        <source>Paused in %1: the population has fallen from %2 to %3.</source>
        <translation>Angehalten (%1): Die Einwohnerzahl ist von %2 auf %3 gefallen.</translation>
    </message>
    <message>
        <source>Paused in %1: the treasury is empty.</source>
        <translation>Angehalten (%1): Die Kasse ist leer.</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Bereit?</translation>
    </message>
    <message>
        <source>Click or press Space to start.</source>
        <translation>Zum Starten klicken oder die Leertaste drücken.</translation>
    </message>
    <message>
        <source>&amp;Random disasters as well</source>
        <translation>Auch &amp;zufällige Katastrophen</translation>
    </message>
    <message>
        <source>Show the Scenario&apos;s Verdict</source>
        <translation>Ergebnis des Szenarios anzeigen</translation>
    </message>
    <message>
        <source>Go on with no goal. The city keeps the verdict.</source>
        <translation>Ohne Ziel weiterspielen. Die Stadt behält das Ergebnis.</translation>
    </message>
    <message>
        <source>As it stood in %1</source>
        <translation>Stand: %1</translation>
    </message>
    <message>
        <source>The recovered city is in the other window.</source>
        <translation>Die wiederhergestellte Stadt ist im anderen Fenster.</translation>
    </message>
    <message>
        <source>Something went wrong: %1</source>
        <translation>Etwas ist schiefgegangen: %1</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Etwas ist schiefgegangen.</translation>
    </message>
    <message>
        <source>Pause For</source>
        <translation>Anhalten bei</translation>
    </message>
    <message>
        <source>A Disaster</source>
        <translation>Katastrophen</translation>
    </message>
    <message>
        <source>A Collapse of the Population</source>
        <translation>Bevölkerungseinbruch</translation>
    </message>
    <message>
        <source>An Empty Treasury</source>
        <translation>Geldmangel</translation>
    </message>
    <message>
        <source>Undo went back to %1.</source>
        <translation>„Rückgängig“ hat die Zeit auf %1 zurückgesetzt.</translation>
    </message>
    <message>
        <source>Enter Edit Mode</source>
        <translation>Editormodus einschalten</translation>
    </message>
    <message>
        <source>Leave Edit Mode</source>
        <translation>Editormodus verlassen</translation>
    </message>
    <message>
        <source>Orders are waiting for tax. The last is done in %1.</source>
        <translation>Aufträge warten auf Steuern. Der letzte wird %1 ausgeführt.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .holm or .cty.</source>
        <translation>Der Name „%1“ muss auf .holm oder .cty enden.</translation>
    </message>
    <message>
        <source>--headed is for an output that ends in .cty.</source>
        <translation>--headed gilt nur für eine Ausgabe, die auf .cty endet.</translation>
    </message>
    <message>
        <source>%1: the file says %2, so Holm took %3.</source>
        <translation>%1: In der Datei steht %2, daher verwendet Holm %3.</translation>
    </message>
    <message>
        <source>That is more than %1 combinations of values.</source>
        <translation>Das sind mehr als %1 Wertekombinationen.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>%1 to start with. Taxes yield most, roads cost least, and disasters are rare.</source>
        <translation>%1 zu Beginn. Steuern bringen am meisten, Straßen kosten am wenigsten, und Katastrophen sind selten.</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>difficulty</comment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>%1 to start with. Less tax and demand, dearer roads, and twice the disasters.</source>
        <translation>%1 zu Beginn. Weniger Steuern und Nachfrage, teurere Straßen und doppelt so viele Katastrophen.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>%1 to start with. Least tax and demand, dearest roads, eight times the disasters.</source>
        <translation>%1 zu Beginn. Die geringsten Steuern und die geringste Nachfrage, die teuersten Straßen, achtmal so viele Katastrophen.</translation>
    </message>
</context>
</TS>
