#include "core/base/text.h"
#include "core/io/cbor.h"
#include "core/model/parameters.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/budget.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "core/script/script.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/tools.h"

#include <QStringEncoder>
#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

City played(const QByteArray& script, City city = classic::newCity(Map(MapSize{120, 100}))) {
    runScript(city, script);
    return city;
}

QByteArray firstTown() {
    return contentsOf(sourceFile(u"tests/data/first-town.txt"_s));
}

QStringList notesOf(const QByteArray& script, City city = classic::newCity(Map(MapSize{120, 100}))) {
    QStringList notes;
    runScript(city, script, {.note = [&](const QString& note) { notes += note; }});
    return notes;
}

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstTownCostsWhatTheMouseWouldPay() { QCOMPARE(played(firstTown()).funds, 20'000 - 9'630); }

    void itDoesNotMatterHowAScriptWasSaved() {
        const QString hash = stateHash(played(firstTown()));
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
            QString::fromUtf8(firstTown()));
        for (const QByteArray& script :
             {firstTown().toUpper(), firstTown().replace(' ', "\t "), firstTown().replace('\n', "\r\n"),
              firstTown().replace('\n', '\r'), firstTown().replace('\n', "# caf\xe9\n\n  "),
              firstTown().replace(' ', "\xc2\xa0"), firstTown().trimmed(), "\xef\xbb\xbf" + firstTown(),
              utf16})
            QCOMPARE(stateHash(played(script)), hash);
    }

    void setIsTheLongFormOfAParametersOwnLine() {
        const City city =
            played("set tax 12 %\nSET Police_Funding 40%\nset difficulty Hard\nset disasters off");
        QCOMPARE(stateHash(city),
                 stateHash(played("tax 12\nfund police 40\ndifficulty hard\ndisasters off")));
        QVERIFY(stateHash(city) != stateHash(played("")));
        QCOMPARE(city.history.markers().size(), 1U);
        QCOMPARE(city.history.markers().back().value, 12);
    }

    void settings() {
        const City city = played("tax 12%\nfund Police 40\nfund fire 50 %\ndifficulty hard\ndisasters off\n"
                                 "year 1972\nfunds 77\nseed 4\nname  Den  Haag # a comment");
        QCOMPARE(parameterValue(city, "tax"), 12);
        QCOMPARE(classic::fundingOf(classic::simulationOf(city)), (std::array{100, 50, 40}));
        QCOMPARE(parameterValue(city, "difficulty"), static_cast<double>(classic::Difficulty::Hard));
        QVERIFY(!hasRandomDisasters(city));
        QCOMPARE(city.year(), 1972);
        QCOMPARE(city.funds, 77);
        QCOMPARE(city.random, Random::seeded(4));
        QCOMPARE(city.name, u"Den  Haag"_s);
        QCOMPARE(played("name \"Pier #9\" # a comment").name, u"Pier #9"_s);
        QCOMPARE(played("name <b>=1+1, \"x\"").name, u"<b>=1+1, \"x\""_s);
    }

    void quotesOfEveryStyleKeepAHash() {
        for (const QString& pair :
             u"\"\" “” „“ „” ”” ‟” “\" '' ‘’ ‚‘ ‚’ ’’ «» »« »» ‹› ›‹ 「」 『』 〝〞 ＂＂"_s.split(u' '))
            for (const QString& name : {u"Town #1"_s, u"Bob’s #1"_s, u"The Smiths’ Town #1"_s})
                for (const QString& comment : {u""_s, u" # a “comment”, isn’t it"_s})
                    QCOMPARE(played(QString(u"name "_s + pair[0] + name + pair[1] + comment).toUtf8()).name,
                             name);
        QCOMPARE(played("name «\u202fVille #1\u00a0»").name, u"Ville #1"_s);
        for (const QString& name :
             {u"’s-Hertogenbosch"_s, u"“Old” and “New”"_s, u"\"Old\" Town"_s, u"“Town"_s, u"“"_s})
            QCOMPARE(played("name " + name.toUtf8() + " # a comment").name, name);
    }

    void aScriptThatFailsLeavesTheCityAsItWas() {
        const auto check = [](const City& start, const QByteArray& script) {
            City city = start;
            VERIFY_CONTAINS(failureOf([&] { runScript(city, script); }), u"Line");
            QCOMPARE(io::cityToCbor(city), io::cityToCbor(start));
        };
        for (const char* script :
             {"coal 1 1\ncoal 1 1", "road 1 1 9 1\nroad 1", "road 1 1\nairport 60 60 119 99",
              "try park 1 1\nmall", "name New\ntax 3\nbulldoze 20 20 50 40\nwait 60\ndisaster fire\nmall",
              "mode edit\nterrain flat 16 16 1\ntitle New\nwait 1"})
            check(played(firstTown()), script);
        check(town::newOriginalGame(), "plant 1 1\nplant 1 1");
    }

    void skipsAreReported() {
        const QStringList notes = notesOf(
            "park 5 5\npark 7 5\n\nrail 0 5 9 5\nresidential 0 3 14 5\ntry wire 5 0 5 9\nrail 0 5 4 5");
        QCOMPARE(notes.size(), 2);
        VERIFY_CONTAINS(notes[0], u"Line 4: Skipped 2 cell");
        VERIFY_CONTAINS(notes[0], u"At 7 5: Something is in the way: Park.");
        VERIFY_CONTAINS(notes[1], u"Line 5: Skipped 4 lot");
        VERIFY_CONTAINS(notesOf("plant 1 0\nresidential 0 0 2 0", town::newOriginalGame()).value(0),
                        u"Line 2: Skipped 1 cell");
        QCOMPARE(notesOf(firstTown()), QStringList());
    }

    void theNotesOfAHugeScriptAreFew() {
        const QStringList notes =
            notesOf("mode edit\npark 1 0\n" + QByteArray("road 0 0 1 0\nbulldoze 0 0\n").repeated(1000));
        QCOMPARE(notes.size(), 21);
        VERIFY_CONTAINS(notes.last(), u"980 more line");
    }

    void aScriptThatIsStoppedKeepsWhatItDid() {
        City city = played("");
        runScript(city, "coal 1 1\nwait 1000\ncoal 9 9",
                  {.keepGoing = [](const City& now) { return now.tick < 7; }});
        QCOMPARE(stateHash(city), stateHash(played("coal 1 1\nwait 7")));

        city = played("");
        runScript(city, "coal 1 1\ncoal 9 9",
                  {.keepGoing = [](const City& now) { return now.funds == 20'000; }});
        QCOMPARE(stateHash(city), stateHash(played("coal 1 1")));
    }

    void linesSeeWhatTheOnesBeforeDid() {
        const City city =
            played("mode edit\nrock 4 1\nmode play\nresidential 0 0 8 2\nbulldoze 2 2\npark 0 0\nwait 5");
        QCOMPARE(city.funds, 20'000 - 200 - 9 - 10);
        QCOMPARE((city.map[{0, 0}].cover), Cover::Park);
        QCOMPARE(city.tick, 5);
    }

    void tryGoesOnAfterARefusal() {
        const City city =
            played("funds 150\nroad 9 9\ntry park 9 9\nTRY coal 0 0\ntry commercial 1 1\npark 0 0");
        QCOMPARE(stateHash(city), stateHash(played("funds 150\nroad 9 9\ncommercial 1 1\npark 0 0")));
        VERIFY_CONTAINS(failureOf([] { played("try road 1"); }), u"X Y");
        VERIFY_CONTAINS(failureOf([] { played("try tax 1"); }), u"TOOL");
    }

    void aRunOfToolLinesIsTheSameAsOneAtATime() {
        Random random = Random::seeded(1);
        const City start = played(firstTown() + "funds 1000000\nwait 200");
        City city = start;
        QByteArray accepted;
        for (int i = 0; i < 600; ++i) {
            const std::vector<Tool>& tools = classic::ruleSet().tools;
            const Tool& tool = tools[random.below(static_cast<int>(tools.size()))];
            QString line = keyOf(random.oneIn(3) ? toolOf("bulldoze") : tool);
            for (int corners = random.oneIn(8) ? 2 : 1; corners > 0; --corners) {
                line += u" %1"_s.arg(random.between(15, 55));
                line += u" %1"_s.arg(random.between(18, 40));
            }
            if (failureOf([&] { city = played(line.toUtf8(), city); }).isEmpty())
                accepted += line.toUtf8() + '\n';
        }
        QVERIFY(accepted.count('\n') > 200);
        QCOMPARE(io::cityToCbor(played(accepted + "wait 50", start)),
                 io::cityToCbor(played("wait 50", city)));
    }

    void aBadLineStopsWithItsNumberAndReason_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const QByteArray& script, const QString& reason) {
            QTest::newRow(name) << script << reason;
        };
        row("unknown", "\n# note\nmall 1 1", u"Line 3: There is no command “mall”."_s);
        row("three numbers", "road 1 2 3", u"Line 1: This line has the form: road X Y [X2 Y2]"_s);
        row("fraction", "road 1.5 2", u"“1.5” is not a whole number from 0 to 119."_s);
        row("off the map", "road 1 2 3 100", u"“100” is not a whole number from 0 to 99."_s);
        row("huge", "wait 99999999999999999999", u"is not a whole number"_s);
        row("tax", "tax 21", u"from 0 to 20"_s);
        row("unknown key", "set polise_funding 3",
            u"no parameter “polise_funding”. The nearest: police_funding,"_s);
        row("part of a key", "set fire 3", u"The nearest: fire_funding,"_s);
        row("no value", "set tax", u"set KEY VALUE"_s);
        row("two values", "set tax 1 2", u"set KEY VALUE"_s);
        row("half a per cent", "set tax 7.5", u"tax takes a whole number from 0 to 20, not “7.5”."_s);
        row("no number", "set tax nan", u"not “nan”"_s);
        row("no choice", "set difficulty 2", u"one of easy, medium, hard"_s);
        row("no service", "fund schools 5", u"fund transport|police|fire PERCENT"_s);
        row("water", "terrain island 120 100 1 91", u"from 10 to 90"_s);
        row("no tax", "tax", u"tax PERCENT"_s);
        row("too many", "tax 2 3", u"tax PERCENT"_s);
        row("choice", "disaster locusts", u"fire|flood"_s);
        row("blocked", "coal 1 1\r\ncoal 2 2", u"Line 2: Something is in the way"_s);
        row("poor", "funds 5\nroad 1 1", u"Line 2: That costs"_s);
        row("rock", "rock 1 1", u"Edit mode"_s);
        row("standing still", "mode edit\nwait 1", u"Time stands still"_s);
        row("encoding", "name caf\xe9 noir", u"UTF-8"_s);
        row("endless", QByteArray(33 << 20, 'x'), u"Line 1: This line is too long."_s);
    }
    void aBadLineStopsWithItsNumberAndReason() {
        QFETCH(QByteArray, script);
        QFETCH(QString, reason);
        VERIFY_CONTAINS(failureOf([&] { played(script); }), reason);
    }

    void inATownEachBuildTakesATick() {
        const City city = played("residential 0 0 2 0\nplant 5 5\nwait 6", town::newOriginalGame());
        QCOMPARE(city.tick, 10);
        QCOMPARE((city.map[{2, 0}].cover), town::coverOf(town::kHome));
        QCOMPARE((city.map[{5, 5}].cover), town::coverOf(town::kPlant));
        for (const char* refused :
             {"road 1 1", "tax 3", "plant 0 0 4 0", "plant 0 0 3 0\nplant 0 1", "wait 2000\nplant 1 1"})
            QVERIFY2(!failureOf([&] { played(refused, town::newOriginalGame()); }).isEmpty(), refused);
    }
};

QTEST_GUILESS_MAIN(ScriptTest)
#include "script_test.moc"
