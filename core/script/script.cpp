#include "core/script/script.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/rules/rule_sets.h"
#include "core/script/parameter_line.h"
#include "core/script/scenario_lines.h"
#include "core/script/script_builder.h"
#include "core/script/script_line.h"

#include <QBuffer>
#include <QTextStream>

namespace holm {
namespace {

constexpr qsizetype kLongestLine = 1 << 20;
constexpr int kMostSkipNotes = 20;

QString atLine(qint64 number, const QString& message) {
    return Tr::tr("Line %1: %2").arg(QString::number(number), message);
}

/// Under any rule set, so that the line is refused for the right reason.
const Tool* findAnyTool(const QString& key) {
    for (const RuleSet* rules : ruleSets())
        if (const Tool* tool = rules->findTool(key))
            return tool;
    return nullptr;
}

int takeOnlyChoice(ScriptLine& line, const QString& choices) {
    line.expectForm(choices);
    return line.takeChoice(choices);
}

std::int64_t takeOnlyNumber(ScriptLine& line, std::int64_t least, std::int64_t most) {
    line.expectForm(u"N"_s);
    return line.takeNumber(least, most);
}

/// The choices are in the order of their enums.
std::optional<Command> takeSetting(ScriptLine& line, const RuleSet& rules) {
    const QString& word = line.command();
    if (word == u"mode")
        return commands::setMode(static_cast<Mode>(takeOnlyChoice(line, u"play|edit"_s)));
    if (word == u"year")
        return commands::setYear(static_cast<int>(takeOnlyNumber(line, kFirstYear, commands::kLatestYear)));
    if (word == u"funds")
        return commands::setFunds(takeOnlyNumber(line, 0, kMostMoney));
    if (word == u"seed")
        return commands::setSeed(takeOnlyNumber(line, 0, std::numeric_limits<std::int64_t>::max()));
    return takeParameter(line, rules);
}

class Runner {
public:
    Runner(City& city, const ScriptOptions& options) : city_(city), options_(options), builder_(city) {}

    void run(ScriptLine line, qint64 number) {
        if (line.command().isEmpty())
            return;
        if (!line.isEscaped() && line.text().contains(QChar::ReplacementCharacter))
            throw Error(Tr::tr("This line is not UTF-8 text. Save the script as UTF-8."));
        if (const Tool* tool = findAnyTool(line.command()))
            return report(builder_.build(takeStroke(*tool, line)), number);
        if (line.command() == u"try")
            return attempt(line);
        builder_.finish();
        if (line.command() == u"info")
            answer(line);
        else if (line.command() == u"wait")
            wait(line);
        else if (!runScenarioLine(city_, line))
            commandOf(line).run(city_);
    }

    bool keepsGoing() const { return !options_.keepGoing || options_.keepGoing(city_); }

    void finish() {
        builder_.finish();
        if (const int more = linesWithSkips_ - kMostSkipNotes; more > 0)
            options_.note(Tr::tr("Lots or cells were skipped on %n more line(s).", nullptr, more));
    }

private:
    void report(const ScriptBuilder::Skips& skips, qint64 number) {
        if (skips.count == 0 || !options_.note || ++linesWithSkips_ > kMostSkipNotes)
            return;
        const QString text = skips.example.width > 1
                                 ? Tr::tr("Skipped %n lot(s). At %1 %2: %3", nullptr, skips.count)
                                 : Tr::tr("Skipped %n cell(s). At %1 %2: %3", nullptr, skips.count);
        options_.note(atLine(number, text.arg(skips.example.x).arg(skips.example.y).arg(skips.reason)));
    }

    Command commandOf(ScriptLine& line) const {
        if (line.command() == u"name")
            return commands::setName(line.text());
        if (const auto setting = takeSetting(line, city_.rules())) {
            line.finish();
            return *setting;
        }
        throw Error(Tr::tr("There is no command “%1”.").arg(line.command()));
    }

    CellPos takeCell(ScriptLine& line) const {
        const auto x = static_cast<int>(line.takeNumber(0, city_.map.width() - 1));
        return {x, static_cast<int>(line.takeNumber(0, city_.map.height() - 1))};
    }

    ScriptBuilder::Stroke takeStroke(const Tool& tool, ScriptLine& line) const {
        line.expectForm(u"X Y [X2 Y2]"_s);
        line.require(line.wordsLeft() == 2 || line.wordsLeft() == 4);
        const CellPos from = takeCell(line);
        return {tool, from, line.wordsLeft() > 0 ? takeCell(line) : from};
    }

    void attempt(ScriptLine& line) {
        ScriptLine inner(line.text());
        const Tool* tool = findAnyTool(inner.command());
        line.expectForm(u"TOOL X Y [X2 Y2]"_s);
        line.require(tool != nullptr);
        if (tool)
            builder_.tryToBuild(takeStroke(*tool, inner));
    }

    void wait(ScriptLine& line) {
        line.expectForm(u"TICKS"_s);
        const Tick ticks = line.takeNumber(0, options_.longestWait);
        line.finish();
        if (city_.mode == Mode::Edit)
            throw Error(Tr::tr("Time stands still in Edit mode. Put “mode play” first."));
        for (Tick done = 0; done < ticks && city_.canAdvance() && keepsGoing(); ++done)
            city_.advance();
    }

    void answer(const ScriptLine& line) const {
        line.finish();
        if (options_.info)
            options_.info(city_);
    }

    City& city_;
    const ScriptOptions& options_;
    ScriptBuilder builder_;
    int linesWithSkips_ = 0;
};

} // namespace

void runScript(City& city, QIODevice& input, const ScriptOptions& options) {
    const City before = city;
    Runner runner(city, options);
    QTextStream stream(&input);
    qint64 number = 0;
    try {
        for (QString text; runner.keepsGoing() && stream.readLineInto(&text, kLongestLine);) {
            const bool isCutOff = text.size() == kLongestLine;
            // A byte-order mark may be anywhere in joined files, and a lone CR also ends a line.
            for (const QStringView typed : QStringView(text.remove(QChar::ByteOrderMark)).split(u'\r')) {
                if (!runner.keepsGoing())
                    break;
                ++number;
                if (isCutOff)
                    throw Error(Tr::tr("This line is too long."));
                runner.run(ScriptLine(typed), number);
            }
        }
        runner.finish();
    } catch (const Error& error) {
        city = before;
        throw Error(atLine(number, error.message()));
    }
}

void runScript(City& city, const QByteArray& script, const ScriptOptions& options) {
    QBuffer input;
    input.setData(script);
    input.open(QIODevice::ReadOnly);
    runScript(city, input, options);
}

} // namespace holm
