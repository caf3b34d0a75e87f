#include "core/scenarios/authoring.h"

#include "core/base/error.h"
#include "core/base/keys.h"
#include "core/base/text.h"
#include "core/model/measures.h"
#include "core/rules/classic/simulation.h"
#include "core/script/script_line.h"
#include "core/terrain/generator.h"

#include <QStringList>

namespace holm::scenarios {
namespace {

using classic::kTicksPerYear;
using classic::Scenario;

constexpr int kUsualYears = 10;
constexpr Tick kMostTicks = Tick{Scenario::kMostYears} * kTicksPerYear;

void requireEditMode(const City& city) {
    if (city.mode != Mode::Edit)
        throw Error(Tr::tr("That can only be done in Edit mode."));
}

/// The first such line of a script starts the scenario, at the city's present date. One that has been
/// judged is over, and gives way to a new one.
Command amend(std::function<void(Scenario&)> change) {
    return {[change = std::move(change)](City& city) {
        requireEditMode(city);
        const Scenario* present = scenarioOf(city);
        Scenario scenario = present && !present->judgement ? *present : blankScenario(city);
        change(scenario);
        setScenario(scenario).run(city);
    }};
}

Command terrainLine(ScriptLine& line) {
    const QString presets = keysOf<terrain::Preset>(terrain::kPresets.size()).join(u'|');
    line.expectForm(presets + u" WIDTH HEIGHT SEED [WATER]"_s);
    terrain::Settings settings = terrain::defaultSettings(terrain::kPresets[line.takeChoice(presets)]);
    for (int* side : {&settings.size.width, &settings.size.height})
        *side = static_cast<int>(line.takeNumber(terrain::kSmallestSide, kLargestMapSide));
    settings.seed = line.takeNumber(0, std::numeric_limits<std::int64_t>::max());
    if (line.wordsLeft() > 0)
        settings.water =
            line.takePercent(terrain::kMostWater, terrain::leastWater(settings.preset, settings.size));
    line.finish();
    return {[settings](City& city) {
        requireEditMode(city);
        city.replaceMap(Map(terrain::generate(settings)));
    }};
}

Command goalLine(ScriptLine& line) {
    QStringList keys;
    for (const Measure measure : Scenario::kGoalMeasures)
        keys << QString::fromLatin1(describe(measure).goalWord);
    const QString measures = keys.join(u'|');
    line.expectForm(measures + u" above|below N"_s);
    const Scenario::Goal goal{Scenario::kGoalMeasures[line.takeChoice(measures)],
                              line.takeChoice(u"above|below") == 0, line.takeNumber(0, kMostMoney)};
    line.finish();
    return amend([goal](Scenario& scenario) { scenario.goals.push_back(goal); });
}

Command deadlineLine(ScriptLine& line) {
    line.expectForm(u"YEARS [or sooner]"_s);
    const Tick years = line.takeNumber(1, Scenario::kMostYears);
    const bool endsEarly = line.wordsLeft() > 0;
    if (endsEarly) {
        line.takeChoice(u"or");
        line.takeChoice(u"sooner");
    }
    line.finish();
    return amend([=](Scenario& scenario) {
        scenario.deadline = scenario.start + years * kTicksPerYear;
        scenario.endsEarly = endsEarly;
    });
}

Command eventLine(ScriptLine& line) {
    const QString disasters = keysOf<classic::Disaster>(classic::kDisasterCount).join(u'|');
    line.expectForm(disasters + u" TICKS [every TICKS until TICKS]"_s);
    const auto disaster = static_cast<classic::Disaster>(line.takeChoice(disasters));
    const Tick first = line.takeNumber(1, kMostTicks);
    Tick interval = 1;
    Tick last = first;
    if (line.wordsLeft() > 0) {
        line.takeChoice(u"every");
        interval = line.takeNumber(1, kMostTicks);
        line.takeChoice(u"until");
        last = line.takeNumber(first, kMostTicks);
    }
    line.finish();
    return amend([=](Scenario& scenario) {
        for (Tick after = first; after <= last; after += interval)
            scenario.events.push_back({scenario.start + after, disaster});
    });
}

} // namespace

const Scenario* scenarioOf(const City& city) {
    const auto* rules = city.simulationAs<classic::ClassicSimulation>();
    return rules && rules->state.scenario ? &*rules->state.scenario : nullptr;
}

Scenario blankScenario(const City& city) {
    return {.title = city.name.left(Scenario::kLongestTitle),
            .start = city.tick,
            .deadline = city.tick + kUsualYears * kTicksPerYear};
}

Command setScenario(const std::optional<Scenario>& scenario) {
    return {[scenario](City& city) {
        if (scenario)
            scenario->validate();
        classic::simulationOf(city).state.scenario = scenario;
    }};
}

Command setVerdictDismissed(bool isDismissed) {
    return {[isDismissed](City& city) {
        if (std::optional<Scenario>& scenario = classic::simulationOf(city).state.scenario;
            scenario && scenario->judgement)
            scenario->judgement->isDismissed = isDismissed;
    }};
}

std::optional<Command> scriptCommand(const QString& word, const QString& rest) {
    if (word == u"title")
        return amend([text = rest.simplified()](Scenario& scenario) { scenario.title = text; });
    if (word == u"briefing")
        return amend([text = rest.simplified()](Scenario& scenario) {
            scenario.briefing += scenario.briefing.isEmpty() ? text : u"\n\n"_s + text;
        });
    ScriptLine line(QString(word + u' ' + rest));
    if (word == u"terrain")
        return terrainLine(line);
    if (word == u"goal")
        return goalLine(line);
    if (word == u"deadline")
        return deadlineLine(line);
    if (word == u"event")
        return eventLine(line);
    return {};
}

} // namespace holm::scenarios
