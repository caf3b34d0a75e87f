#include "app/cli/call.h"
#include "app/cli/city_output.h"
#include "app/cli/streams.h"
#include "app/cli/subcommands.h"
#include "core/analysis/levers.h"
#include "core/classic/commands.h"
#include "core/edit/script.h"
#include "core/io/city_info.h"
#include "core/io/csv.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>

namespace holm::cli {
namespace {

constexpr int kMostYears = 1'000'000;

std::vector<Command> settingsOf(const Call& call) {
    std::vector<Command> settings;
    if (const auto seed = call.seed())
        settings.push_back(commands::setSeed(*seed));
    if (const auto tax = call.number(u"tax"_s, 0, classic::Budget::kHighestTax))
        settings.push_back(classic::commands::setTax(static_cast<int>(*tax)));
    if (const auto funds = call.number(u"funds"_s, 0, kMostMoney))
        settings.push_back(commands::setFunds(*funds));
    if (call.has(u"no-disasters"_s))
        settings.push_back(setRandomDisasters(false));
    return settings;
}

void playScript(io::LoadedCity& loaded, const QString& path) {
    QFile file;
    openInput(file, path);
    const auto info = [&](const City& city) {
        writeOutput(u"-"_s,
                    QJsonDocument(io::cityInfo(city, loaded.notes)).toJson(QJsonDocument::Compact) + '\n');
    };
    try {
        runScript(loaded.city, file, {.info = info});
    } catch (const Error& error) {
        throw Error(u"%1: %2"_s.arg(isStandardStream(path) ? u"script"_s : QDir::toNativeSeparators(path),
                                    error.message()));
    }
}

QByteArray playYears(City& city, std::int64_t years, bool isTabled) {
    io::Csv table;
    for (const Column& column : city.rules().columns(city))
        table.text(QString::fromLatin1(column.key));
    table.endRow();
    // Asking for years to pass is asking to play.
    if (years > 0)
        city.mode = Mode::Play;
    for (; years > 0 && city.canAdvance(); --years) {
        city.advance(city.rules().ticksPerYear());
        if (!isTabled)
            continue;
        for (const Column& column : city.rules().columns(city))
            table.number(column.value);
        table.endRow();
    }
    return table.bytes();
}

} // namespace

int runRun(const QStringList& arguments) {
    Call call(u"run"_s, Tr::tr("Plays a city: first the settings, then the script, then the years."));
    call.argument(u"CITY"_s, Tr::tr("A .holm or .cty file."));
    call.option(u"seed"_s, u"N"_s,
                Tr::tr("Start the random numbers afresh. Without it, the city’s own go on."));
    call.option(u"tax"_s, u"N"_s, Tr::tr("Set the tax, from 0 to 20."));
    call.option(u"funds"_s, u"N"_s, Tr::tr("Set the funds."));
    call.flag(u"no-disasters"_s, Tr::tr("Turn random disasters off."));
    call.option(u"script"_s, u"FILE"_s,
                Tr::tr("Carry out these commands, such as “road 10 5 30 5”; - is standard input."));
    call.option(u"years"_s, u"N"_s, Tr::tr("Play so many years (0)."));
    call.option(u"csv"_s, u"FILE"_s, Tr::tr("Write a row of figures for each year; - is standard output."));
    call.option(u"save"_s, u"FILE"_s, Tr::tr("Save the city at the end, as .holm or .cty."));
    CityOutput::declareOptions(call);
    call.parse(arguments);

    const std::vector<Command> settings = settingsOf(call);
    const std::int64_t years = call.number(u"years"_s, 0, kMostYears).value_or(0);
    const QString script = call.text(u"script"_s);
    const QString csv = call.text(u"csv"_s);
    const bool isTabled = call.has(u"csv"_s);
    if (isStandardStream(script) && isStandardStream(call[0]))
        throw UsageError(Tr::tr("CITY and --script cannot both be standard input."));
    std::optional<CityOutput> save;
    if (call.has(u"save"_s))
        save.emplace(call, call.text(u"save"_s), CityOutput::IfExists::Replace, call[0]);
    if (isTabled && save && isSameOutput(csv, call.text(u"save"_s)))
        throw UsageError(Tr::tr("--csv and --save need different files."));
    if (isTabled)
        checkOutput(csv, {call[0], script});

    io::LoadedCity loaded = readCity(call[0]);
    City& city = loaded.city;
    for (const Command& setting : settings)
        setting.run(city);
    if (call.has(u"script"_s))
        playScript(loaded, script);
    const QByteArray table = playYears(city, years, isTabled);
    if (save)
        save->write(city);
    if (isTabled)
        writeOutput(csv, table);
    return 0;
}

} // namespace holm::cli
