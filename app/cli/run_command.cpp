#include "app/cli/arguments.h"
#include "app/cli/city_output.h"
#include "app/cli/interruption.h"
#include "app/cli/output_checks.h"
#include "app/cli/parameter_options.h"
#include "app/cli/posix.h"
#include "app/cli/streams.h"
#include "app/cli/subcommands.h"
#include "app/cli/table_output.h"
#include "core/io/city_info.h"
#include "core/io/csv.h"
#include "core/model/parameters.h"
#include "core/script/commands.h"
#include "core/script/script.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>

namespace holm::cli {
namespace {

constexpr int kMostYears = 1'000'000;
constexpr int kRedrawMilliseconds = 250;

/// Shows now and then how far the city has come, and says whether to play on.
class Progress {
public:
    /// `lastTick` is where the run will end, if that is known.
    explicit Progress(Tick firstTick = 0, Tick lastTick = 0) : firstTick_(firstTick), lastTick_(lastTick) {}

    bool keepGoing(const City& city) {
        if (nextRedraw_.hasExpired()) {
            const QString year = QString::number(city.year());
            showProgress(lastTick_ > firstTick_
                             ? Tr::tr("Year %1 (%2%)")
                                   .arg(year)
                                   .arg(100 * (city.tick - firstTick_) / (lastTick_ - firstTick_))
                             : Tr::tr("Year %1").arg(year));
            nextRedraw_.setRemainingTime(kRedrawMilliseconds);
        }
        return !isInterrupted();
    }

private:
    Tick firstTick_;
    Tick lastTick_;
    QDeadlineTimer nextRedraw_{kRedrawMilliseconds};
};

/// `answer` takes the line that `info` asks for.
void playScript(io::LoadedCity& loaded, const QString& path, void (*answer)(const QString&)) {
    io::InputFile file = openInput(path);
    catchInterruptions();
    const InterruptibleInput interruptible(file.handle());
    const QString name = isStandardStream(path) ? u"script"_s : QDir::toNativeSeparators(path);
    const auto named = [&](const QString& message) { return u"%1: %2"_s.arg(name, message); };
    const auto info = [&](const City& city) {
        answer(QString::fromUtf8(
            QJsonDocument(io::cityInfo(city, loaded.notes)).toJson(QJsonDocument::Compact)));
    };
    // Progress would write over what someone is typing.
    const bool isTyped = isatty(file.handle()) != 0;
    Progress progress;
    try {
        runScript(
            loaded.city, file,
            {.info = info,
             .note = [&](const QString& note) { tell(named(note)); },
             .keepGoing =
                 [&](const City& city) { return isTyped ? !isInterrupted() : progress.keepGoing(city); }});
    } catch (const Error& error) {
        throw Error(named(error.message()));
    }
    if (!isInterrupted())
        file.checkReads();
}

/// Plays on to `lastTick`, and calls `onYear` at the end of each year and of the game.
void playYears(City& city, Tick lastTick, const std::function<void()>& onYear) {
    Progress progress(city.tick, lastTick);
    // Asking for years to pass is asking to play.
    if (city.tick < lastTick && !isInterrupted())
        city.mode = Mode::Play;
    while (city.tick < lastTick && city.canAdvance() && progress.keepGoing(city)) {
        city.advance();
        if ((lastTick - city.tick) % city.rules().ticksPerYear == 0 || !city.canAdvance())
            onYear();
    }
}

void playTabledYears(City& city, Tick lastTick, const QString& csv) {
    QStringList header;
    for (const Column& column : columnsOf(city))
        header += QString::fromLatin1(column.key);
    TableOutput table(csv);
    table.add(io::Csv(header));
    playYears(city, lastTick, [&] {
        io::Csv row;
        for (const Column& column : columnsOf(city))
            row.number(column.value);
        row.endRow();
        table.add(row);
    });
    table.commit();
}

} // namespace

int runRun(const QStringList& words) {
    Arguments arguments(u"run"_s,
                        Tr::tr("Plays a city: first the settings, then the script, then the years."));
    arguments.argument(u"CITY"_s, Tr::tr("A .holm or .cty file."));
    arguments.option(u"seed"_s, u"N"_s,
                     Tr::tr("Start the random numbers afresh. Without it, the city’s own go on."));
    arguments.option(u"funds"_s, u"N"_s, Tr::tr("Set the funds."));
    declareParameters(arguments);
    arguments.option(u"script"_s, u"FILE"_s,
                     Tr::tr("Carry out these commands, such as “road 10 5 30 5”; - is standard input."));
    arguments.option(u"years"_s, u"N"_s, Tr::tr("Play so many years (0)."));
    arguments.option(u"csv"_s, u"FILE"_s,
                     Tr::tr("Write a row of figures for each year; - is standard output."));
    arguments.option(u"save"_s, u"FILE"_s, Tr::tr("Save the city at the end, as .holm or .cty."));
    CityOutput::declareOptions(arguments);
    arguments.parse(words);

    const auto seed = arguments.seed();
    const auto funds = arguments.number(u"funds"_s, 0, kMostMoney);
    const std::int64_t years = arguments.number(u"years"_s, 0, kMostYears).value_or(0);
    const QString script = arguments.text(u"script"_s);
    const QString csv = arguments.text(u"csv"_s);
    const bool isTabled = arguments.has(u"csv"_s);
    if (isStandardStream(script) && isStandardStream(arguments[0]))
        throw UsageError(Tr::tr("CITY and --script cannot both be standard input."));
    const QString savePath = arguments.text(u"save"_s);
    std::optional<CityOutput> save;
    if (arguments.has(u"save"_s)) {
        save.emplace(arguments, savePath, CityOutput::IfExists::Replace, arguments[0]);
        checkOutput(savePath, {script});
        surviveFailedWrites();
    }
    if (isTabled && save && isSameOutput(csv, savePath))
        throw UsageError(Tr::tr("--csv and --save need different files."));
    if (isTabled)
        checkExport(arguments, csv, {arguments[0], script});
    if (arguments.has(u"script"_s))
        checkOutput(u"-"_s, {arguments[0], script});

    io::LoadedCity loaded = readCity(arguments[0]);
    City& city = loaded.city;
    if (seed)
        city.random = Random::seeded(*seed);
    if (funds)
        city.funds = *funds;
    for (const ParameterValue& setting : settingsOf(arguments, city.rules()))
        setParameter(city, setting.key, setting.value);
    if (arguments.has(u"script"_s))
        playScript(loaded, script, save && isStandardOutput(savePath) ? tell : print);

    if (save && years > 0)
        save->checkFits(city);

    catchInterruptions();
    const Tick lastTick = city.tick + years * city.rules().ticksPerYear;
    bool hasTableFailed = false;
    try {
        if (isTabled)
            playTabledYears(city, lastTick, csv);
    } catch (const Error& error) {
        // A full disk or a closed pipe ends the table, but need not cost the city.
        if (!save)
            throw;
        complain(error.message());
        hasTableFailed = true;
    }
    playYears(city, lastTick, [] {});
    clearProgress();
    if (save)
        save->write(city);
    if (isInterrupted())
        throw Interrupted((save ? Tr::tr("Interrupted in the year %1. The city was saved as far as it got.")
                                : Tr::tr("Interrupted in the year %1."))
                              .arg(city.year()));
    return hasTableFailed ? kFailure : 0;
}

} // namespace holm::cli
