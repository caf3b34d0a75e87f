#include "core/script/commands.h"

#include "core/base/error.h"
#include "core/model/parameters.h"
#include "core/script/edit_lines.h"
#include "core/script/parameter_line.h"
#include "core/script/scenario_lines.h"
#include "core/terrain/reshape.h"
#include "core/terrain/settings.h"

namespace holm {
namespace {

std::int64_t takeOnlyNumber(ScriptLine& line, std::int64_t least, std::int64_t most) {
    line.expectForm(u"N"_s);
    const std::int64_t number = line.takeNumber(least, most);
    line.finish();
    return number;
}

void modeLine(City& city, ScriptLine& line) {
    line.expectForm(u"play|edit"_s);
    const auto mode = static_cast<Mode>(line.takeChoice(u"play|edit"));
    line.finish();
    city.mode = mode;
}

void nameLine(City& city, ScriptLine& line) {
    if (line.text().size() > City::kLongestName)
        throw Error(Tr::tr("A city's name can have at most %1 characters.").arg(City::kLongestName));
    city.name = line.text();
}

void fundsLine(City& city, ScriptLine& line) {
    city.funds = takeOnlyNumber(line, 0, kMostMoney);
}

void seedLine(City& city, ScriptLine& line) {
    city.random = Random::seeded(takeOnlyNumber(line, 0, std::numeric_limits<std::int64_t>::max()));
}

/// Keeps the time of year, and moves the history along.
void yearLine(City& city, ScriptLine& line) {
    const auto year =
        static_cast<int>(takeOnlyNumber(line, static_cast<int>(city.rules().yearAt(0)), kLatestYear));
    Tick shift = std::max(-city.tick, Tick{year - city.year()} * city.rules().ticksPerYear);
    // A first year may be one tick longer than the others.
    if (city.rules().yearAt(city.tick + shift) < year)
        ++shift;
    city.moveDate(shift);
}

void resizeLine(City& city, ScriptLine& line) {
    line.expectForm(u"X Y WIDTH HEIGHT GROUND"_s);
    const CellPos corner = line.takeCell(kBrushRange);
    const CellPos size = line.takeCell(CellRect::spanning({terrain::kSmallestSide, terrain::kSmallestSide},
                                                          {kLargestMapSide, kLargestMapSide}));
    const Ground fill = takeGround(line);
    line.finish();
    requireEditMode(city);
    city.replaceMap(terrain::reframed(city.map, {corner.x, corner.y, size.x, size.y}, fill));
}

void mapLine(City& city, ScriptLine& line) {
    line.expectForm(u"MAP"_s);
    Map map = takeMap(line);
    requireEditMode(city);
    city.replaceMap(std::move(map));
}

constexpr auto kCityVerbs = std::to_array<Verb>({
    {u"mode", modeLine},
    {u"name", nameLine},
    {u"funds", fundsLine},
    {u"seed", seedLine},
    {u"year", yearLine},
    {u"resize", resizeLine},
    {u"map", mapLine},
});

} // namespace

void perform(City& city, const Command& command) {
    for (const QStringView line : qTokenize(command.text(), u'\n', Qt::SkipEmptyParts))
        perform(city, ScriptLine(line));
}

void perform(City& city, ScriptLine line) {
    for (const std::span<const Verb> verbs :
         {std::span<const Verb>(kCityVerbs), scenarioVerbs(), city.rules().verbs})
        if (const auto verb = std::ranges::find(verbs, line.command(), &Verb::word); verb != verbs.end())
            return verb->run(city, line);
    if (runParameterLine(city, line))
        return;
    Draft draft(city);
    draw(draft, std::move(line));
    // An edit with nothing to do is not even told to the rules.
    if (const ChangeSet changes = draft.changes(); !changes.isEmpty())
        applyChanges(city, changes);
}

namespace commands {

Command setMode(Mode mode) {
    return Command("mode") << (mode == Mode::Edit ? "edit" : "play");
}

Command setName(const QString& name) {
    return Command("name") << scriptText(name);
}

Command setParameter(const Parameter& parameter, double value) {
    return Command("set") << parameter.key << parameter.wordOf(value);
}

Command setRandomDisasters(bool isOn) {
    return Command("set") << kRandomDisasters << (isOn ? "on" : "off");
}

Command replaceMap(const Map& map) {
    return Command("map") << wordOf(map);
}

} // namespace commands
} // namespace holm
