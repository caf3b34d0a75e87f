#include "app/cli/arguments.h"
#include "app/cli/interruption.h"
#include "app/cli/output_checks.h"
#include "app/cli/streams.h"
#include "app/cli/subcommands.h"
#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/rules/town/keys.h"
#include "core/rules/town/orders.h"
#include "core/rules/town/solver.h"

#include <QTextStream>

namespace holm::cli {
namespace {

using town::Input;

constexpr qint64 kLongestKeyFile = 1 << 20;
const std::array kOutputs{u"csv"_s, u"keys-out"_s, u"script-out"_s};

void declareOptions(Arguments& arguments) {
    arguments.option(u"keys"_s, u"FILE"_s,
                     Tr::tr("Play these keys, one a tick. With --solve, search from where they end."));
    arguments.option(u"solve"_s, u"keyboard|mouse"_s, Tr::tr("Search for the highest final population."));
    arguments.option(u"from"_s, u"CITY"_s, Tr::tr("Start from a saved town, not from the original game."));
    arguments.option(u"funds"_s, u"N"_s, Tr::tr("Start with this money, in millions (default 20)."));
    arguments.option(u"size"_s, u"WxH"_s, Tr::tr("The size of the island (default 16x11)."));
    arguments.option(u"cursor"_s, u"X,Y"_s, Tr::tr("Where the cursor starts (default 9,9)."));
    arguments.option(u"csv"_s, u"FILE"_s, Tr::tr("Write the state after each tick."));
    arguments.option(u"keys-out"_s, u"FILE"_s, Tr::tr("Write the keys of the best game by keyboard."));
    arguments.option(u"script-out"_s, u"FILE"_s, Tr::tr("Write the best game as a script."));
    declareForce(arguments);
}

void checkCombination(const Arguments& arguments, std::optional<Input> input) {
    const auto clash = [&](const QString& a, const QString& b) {
        if (arguments.has(a) && arguments.has(b))
            throw UsageError(Tr::tr("--%1 cannot be used with --%2.").arg(a, b));
    };
    if (!input && !arguments.has(u"keys"_s))
        throw UsageError(Tr::tr("Give --keys FILE to replay a game, or --solve to find the best one."));
    if (arguments.has(u"keys-out"_s) && input != Input::Keyboard)
        throw UsageError(Tr::tr("--%1 needs --%2.").arg(u"keys-out", u"solve keyboard"));
    if (arguments.has(u"script-out"_s) && !input)
        throw UsageError(Tr::tr("--%1 needs --%2.").arg(u"script-out", u"solve"));
    clash(u"size"_s, u"from"_s);
    clash(u"script-out"_s, u"keys"_s);
    const QStringList inputs{arguments.text(u"keys"_s), arguments.text(u"from"_s)};
    if (std::ranges::all_of(inputs, isStandardStream))
        throw UsageError(Tr::tr("--keys and --from cannot both be standard input."));
    checkOutput(u"-"_s, inputs);
    for (const QString& output : kOutputs) {
        if (!arguments.has(output))
            continue;
        checkExport(arguments, arguments.text(output), inputs);
        for (const QString& other : kOutputs)
            if (other != output && arguments.has(other) &&
                isSameOutput(arguments.text(other), arguments.text(output)))
                throw UsageError(Tr::tr("--%1 and --%2 name the same file.").arg(output, other));
    }
}

CellPos cursorOption(const Arguments& arguments, CellRect island) {
    const QStringList parts = arguments.text(u"cursor"_s).split(u',');
    bool isX = false;
    bool isY = false;
    const CellPos pos{parts.first().toInt(&isX), parts.last().toInt(&isY)};
    if (parts.size() != 2 || !isX || !isY || !island.contains(pos))
        throw UsageError(
            Tr::tr("--cursor must be from 0,0 to %1,%2.").arg(island.width - 1).arg(island.height - 1));
    return pos;
}

City startingTown(const Arguments& arguments) {
    const auto funds = arguments.number(u"funds"_s, 0, kMostMoney);
    const MapSize size = arguments.size(u"size"_s, {1, 1}).value_or(town::kOriginalIsland);
    const CellPos cursor{std::min(town::kOriginalCursor.x, size.width - 1),
                         std::min(town::kOriginalCursor.y, size.height - 1)};
    City city = arguments.has(u"from"_s) ? readCity(arguments.text(u"from"_s)).city
                                         : town::newCustomGame(size, town::kStartingFunds, cursor);
    town::State& state = town::simulationOf(city).state;
    city.mode = Mode::Play;
    city.funds = funds.value_or(city.funds);
    state.demonstration.clear();
    if (arguments.has(u"cursor"_s)) {
        state.cursor = cursorOption(arguments, city.map.bounds());
        state.noteAid(town::Aid::Editing);
    }
    return city;
}

std::string readKeys(const QString& path, Tick mostKeys) {
    const QString text = QTextStream(openInput(path).readRest(kLongestKeyFile)).readAll();
    try {
        const town::KeyFile file = town::parseKeys(text, mostKeys);
        if (!file.note.isEmpty())
            tell(file.note);
        return file.keys;
    } catch (const Error& error) {
        throw io::cannotOpen(path, error.message());
    }
}

/// Plays a town, and keeps the table that the recordings have.
struct Recorder {
    City city;
    io::Csv table{u"tick,year,x,y,money,population,imbalance,size"_s.split(u',')};

    void play(char key = town::kNoKey) {
        const Tick tick = city.tick;
        town::playKey(city, key);
        const town::TownSimulation& rules = town::simulationOf(city);
        table.number(static_cast<double>(tick)).number(std::floor(town::yearOfTick(tick)));
        table.number(rules.state.cursor.x)
            .number(rules.state.cursor.y)
            .number(static_cast<double>(city.funds));
        table.number(town::thousandsOf(rules.state.population));
        table.number(rules.mix().shownImbalance()).number(rules.mix().shownSize()).endRow();
    }
    void playUntil(Tick end) {
        while (city.tick < end && city.canAdvance())
            play();
    }
};

void describe(const town::Solution& solution) {
    const QString year = QString::number(static_cast<qint64>(town::yearOfTick(solution.end)));
    const int builds = static_cast<int>(solution.builds.size());
    tell((solution.isExact
              ? Tr::tr("The best possible game to %1 adds %n building(s).", nullptr, builds)
              : Tr::tr("A good guess, not proven best, adds %n building(s) by %1.", nullptr, builds))
             .arg(year));
}

} // namespace

int runTown(const QStringList& words) {
    Arguments arguments(u"town"_s, Tr::tr("Replay a Town game, or find the best one."));
    declareOptions(arguments);
    arguments.parse(words);
    std::optional<Input> input;
    if (const auto choice = arguments.choice(u"solve"_s, {u"keyboard"_s, u"mouse"_s}))
        input = static_cast<Input>(*choice);
    checkCombination(arguments, input);

    Recorder game{startingTown(arguments)};
    const town::State& state = town::simulationOf(game.city).state;
    const bool isFreeTown = state.isFreeTown;
    game.playUntil(town::outlookOf(game.city).economy.tick);
    std::string keys;
    if (arguments.has(u"keys"_s))
        keys = readKeys(arguments.text(u"keys"_s),
                        isFreeTown ? kLastTick - game.city.tick : town::kGameTicks - game.city.tick);
    for (const char key : keys)
        game.play(key);

    if (input) {
        // Only the search is long. When it is stopped, it gives the best game so far.
        catchInterruptions();
        const town::Solution solution = town::solve(game.city, *input, {isInterrupted});
        describe(solution);
        if (arguments.has(u"keys-out"_s))
            writeOutput(arguments.text(u"keys-out"_s),
                        QByteArray::fromStdString(keys + keysOf(solution) + '\n'));
        if (arguments.has(u"script-out"_s))
            writeOutput(arguments.text(u"script-out"_s), scriptOf(solution).toUtf8());
        game.city = demonstrationOf(game.city, solution);
        game.playUntil(solution.end);
    }
    game.playUntil(town::kGameTicks);

    if (arguments.has(u"csv"_s))
        writeOutput(arguments.text(u"csv"_s), game.table.bytes());
    const auto isPrinted = [&](const QString& option) {
        return arguments.has(option) && isStandardOutput(arguments.text(option));
    };
    const QString score =
        QString::number(town::thousandsOf(town::simulationOf(game.city).state.population), 'f', 2);
    // After keys or a script, it would be read as one more of them.
    if (isPrinted(u"keys-out"_s) || isPrinted(u"script-out"_s))
        tell(score);
    else if (input || !isPrinted(u"csv"_s))
        print(score);
    if (isInterrupted())
        throw Interrupted(Tr::tr("Interrupted. This is the best game that was found so far."));
    return 0;
}

} // namespace holm::cli
