#include "core/script/script.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/script/commands.h"
#include "core/script/edit_lines.h"
#include "core/script/script_builder.h"

#include <QBuffer>
#include <QTextStream>

namespace holm {
namespace {

/// Room for the largest map as one word.
constexpr qsizetype kLongestLine = 1 << 25;
constexpr int kMostSkipNotes = 20;

QString atLine(qint64 number, const QString& message) {
    return Tr::tr("Line %1: %2").arg(QString::number(number), message);
}

class Runner {
public:
    Runner(City& city, const ScriptOptions& options) : city_(city), options_(options), builder_(city) {}

    void run(ScriptLine line, qint64 number) {
        if (line.command().isEmpty())
            return;
        if (!line.isEscaped() && line.text().contains(QChar::ReplacementCharacter))
            throw Error(Tr::tr("This line is not UTF-8 text. Save the script as UTF-8."));
        if (isEditLine(line))
            return report(builder_.build(line), number);
        if (line.command() == u"try")
            return attempt(line);
        builder_.finish();
        if (line.command() == u"info")
            answer(line);
        else if (line.command() == u"wait")
            wait(line);
        else
            perform(city_, line);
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

    void attempt(ScriptLine& line) {
        const ScriptLine inner(line.text());
        line.expectForm(u"TOOL X Y [X2 Y2]"_s);
        line.require(isEditLine(inner));
        builder_.tryToBuild(inner);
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
