#include "core/script/scenario_lines.h"

#include "core/base/error.h"
#include "core/base/keys.h"
#include "core/base/text.h"
#include "core/script/edit_lines.h"
#include "core/terrain/generator.h"

namespace holm {
namespace {

constexpr QStringView kParagraphBreak = u"\n\n";

void terrainLine(City& city, ScriptLine& line) {
    const QString presets = keysOf<terrain::Preset>(terrain::kPresets.size()).join(u'|');
    line.expectForm(presets + u" WIDTH HEIGHT SEED [WATER]"_s);
    terrain::Settings settings = terrain::defaultSettings(terrain::kPresets[line.takeChoice(presets)]);
    for (int* side : {&settings.size.width, &settings.size.height})
        *side = static_cast<int>(line.takeNumber(terrain::kSmallestSide, kLargestMapSide));
    settings.seed = line.takeSeed();
    if (line.wordsLeft() > 0)
        settings.water =
            line.takePercent(terrain::kMostWater, terrain::leastWater(settings.preset, settings.size));
    line.finish();
    requireEditMode(city);
    city.replaceMap(Map(terrain::generate(settings)));
}

QString proseOf(const ScriptLine& line) {
    return line.isEscaped() ? line.text() : line.text().simplified();
}

/// Reads the name of a disaster, which `rest` should follow.
const DisasterKind& takeDisaster(ScriptLine& line, const RuleSet& rules, const QString& rest = {}) {
    if (rules.disasters.empty())
        throw Error(Tr::tr("%1 rules have no disasters.").arg(rules.name.text()));
    QStringList keys;
    for (const DisasterKind& disaster : rules.disasters)
        keys += disaster.key;
    line.expectForm(keys.join(u'|') + rest);
    return rules.disasters[line.takeChoice(keys.join(u'|'))];
}

void takeTitle(Scenario& scenario, ScriptLine& line, const RuleSet&) {
    scenario.title = proseOf(line);
}

void takeBriefing(Scenario& scenario, ScriptLine& line, const RuleSet&) {
    if (!scenario.briefing.isEmpty())
        scenario.briefing += kParagraphBreak;
    scenario.briefing += proseOf(line);
}

void takeGoal(Scenario& scenario, ScriptLine& line, const RuleSet& rules) {
    const std::vector<const Measure*> measures = goalMeasures(rules);
    QStringList words;
    for (const Measure* measure : measures)
        words += QString::fromLatin1(measure->goal.name);
    line.expectForm(words.join(u'|') + u" above|below N"_s);
    scenario.goals.push_back({measures[line.takeChoice(words.join(u'|'))],
                              line.takeChoice(u"above|below") == 0, line.takeNumber(0, kMostMoney)});
    line.finish();
}

void takeDeadline(Scenario& scenario, ScriptLine& line, const RuleSet& rules) {
    line.expectForm(u"YEARS [or sooner]"_s);
    scenario.deadline = scenario.start + line.takeNumber(1, Scenario::kMostYears) * rules.ticksPerYear;
    scenario.endsEarly = line.wordsLeft() > 0;
    if (scenario.endsEarly) {
        line.takeChoice(u"or");
        line.takeChoice(u"sooner");
    }
    line.finish();
}

void takeEvent(Scenario& scenario, ScriptLine& line, const RuleSet& rules) {
    const Tick mostTicks = Tick{Scenario::kMostYears} * rules.ticksPerYear;
    const DisasterKind& disaster = takeDisaster(line, rules, u" TICKS [every TICKS until TICKS]"_s);
    const Tick first = line.takeNumber(1, mostTicks);
    Tick interval = 1;
    Tick last = first;
    if (line.wordsLeft() > 0) {
        line.takeChoice(u"every");
        interval = line.takeNumber(1, mostTicks);
        line.takeChoice(u"until");
        last = line.takeNumber(first, mostTicks);
    }
    line.finish();
    for (Tick after = first; after <= last; after += interval)
        scenario.events.push_back({scenario.start + after, &disaster});
}

/// The first such line of a script starts the scenario, at the city's present date. One that has been
/// judged is over, and gives way to a new one.
template <auto take>
void amendingLine(City& city, ScriptLine& line) {
    Scenario scenario = city.scenario && !city.scenario->judgement ? *city.scenario : blankScenario(city);
    take(scenario, line, city.rules());
    requireEditMode(city);
    scenario.validate(city.rules());
    city.scenario = std::move(scenario);
}

void scenarioLine(City& city, ScriptLine& line) {
    line.expectForm(u"clear"_s);
    line.takeChoice(u"clear");
    line.finish();
    city.scenario.reset();
}

void verdictLine(City& city, ScriptLine& line) {
    line.expectForm(u"dismiss|show"_s);
    const bool isDismissed = line.takeChoice(u"dismiss|show") == 0;
    line.finish();
    setVerdictDismissed(city, isDismissed);
}

void disasterLine(City& city, ScriptLine& line) {
    const DisasterKind& disaster = takeDisaster(line, city.rules());
    line.finish();
    startDisaster(city, disaster);
}

} // namespace

std::span<const Verb> scenarioVerbs() {
    static constexpr Verb kVerbs[]{
        {u"terrain", terrainLine},
        {u"title", amendingLine<takeTitle>},
        {u"briefing", amendingLine<takeBriefing>},
        {u"goal", amendingLine<takeGoal>},
        {u"deadline", amendingLine<takeDeadline>},
        {u"event", amendingLine<takeEvent>},
        {u"scenario", scenarioLine},
        {u"verdict", verdictLine},
        {u"disaster", disasterLine},
    };
    return kVerbs;
}

QStringList scenarioLines(const Scenario& scenario, const RuleSet& rules) {
    QStringList lines{u"scenario clear"_s, u"title "_s + scriptText(scenario.title)};
    // A line for each paragraph, unless the first is empty and would be lost.
    if (scenario.briefing.startsWith(kParagraphBreak))
        lines += u"briefing "_s + scriptText(scenario.briefing);
    else if (!scenario.briefing.isEmpty())
        for (const QString& paragraph : scenario.briefing.split(kParagraphBreak.toString()))
            lines += u"briefing "_s + scriptText(paragraph);
    lines += u"deadline %1"_s.arg((scenario.deadline - scenario.start) / rules.ticksPerYear) +
             (scenario.endsEarly ? u" or sooner"_s : QString());
    for (const Scenario::Goal& goal : scenario.goals)
        lines += u"goal %1 %2 %3"_s.arg(QLatin1StringView(goal.measure->goal.name),
                                        goal.isAbove ? u"above"_s : u"below"_s, QString::number(goal.value));
    for (const Scenario::Event& event : scenario.events)
        lines += u"event %1 %2"_s.arg(event.disaster->key, QString::number(event.tick - scenario.start));
    return lines;
}

} // namespace holm
