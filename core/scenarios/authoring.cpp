#include "core/scenarios/authoring.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/classic/rules.h"
#include "core/scenarios/goals.h"

#include <QStringList>

namespace holm::scenarios {
namespace {

using classic::kTicksPerYear;
using classic::Scenario;

constexpr int kUsualYears = 10;
constexpr Tick kMostTicks = Tick{Scenario::kMostYears} * kTicksPerYear;

/// The words of a line after its first. Whatever is wrong with them, the error shows the line's form.
class Words {
public:
    Words(const QString& rest, QString form)
        : words_(rest.simplified().toLower().split(u' ', Qt::SkipEmptyParts)), form_(std::move(form)) {}

    bool takeIf(QStringView word) {
        const bool isNext = !words_.isEmpty() && words_.first() == word;
        if (isNext)
            words_.removeFirst();
        return isNext;
    }
    QString take() {
        expect(!words_.isEmpty());
        return words_.takeFirst();
    }
    std::int64_t number(const QString& word, std::int64_t least, std::int64_t most) const {
        bool isNumber = false;
        const std::int64_t value = word.toLongLong(&isNumber);
        expect(isNumber);
        if (value < least || value > most)
            throw Error(Tr::tr("%1 is not from %2 to %3.").arg(word, numberText(least), numberText(most)));
        return value;
    }
    std::int64_t takeNumber(std::int64_t least, std::int64_t most) { return number(take(), least, most); }
    void finish() const { expect(words_.isEmpty()); }

    void expect(bool isRight) const {
        if (!isRight)
            throw Error(Tr::tr("This line has the form: %1").arg(form_));
    }

private:
    QStringList words_;
    QString form_;
};

void requireEditMode(const City& city) {
    if (city.mode != Mode::Edit)
        throw Error(Tr::tr("That can only be done in Edit mode."));
}

/// The first such line of a script starts the scenario, at the city's present date.
Command amend(std::function<void(Scenario&)> change) {
    return {[change = std::move(change)](City& city) {
        requireEditMode(city);
        const Scenario* present = scenarioOf(city);
        Scenario scenario = present ? *present : blankScenario(city);
        change(scenario);
        setScenario(scenario).run(city);
    }};
}

Command goalLine(const QString& rest) {
    QStringList keys;
    for (const Measure measure : Scenario::kGoalMeasures)
        keys << goalKeyOf(measure);
    Words words(rest, u"goal %1 above|below N"_s.arg(keys.join(u'|')));
    const qsizetype index = keys.indexOf(words.take());
    words.expect(index >= 0);
    const bool isAbove = words.takeIf(u"above");
    words.expect(isAbove || words.takeIf(u"below"));
    const Scenario::Goal goal{Scenario::kGoalMeasures[index], isAbove, words.takeNumber(0, kMostMoney)};
    words.finish();
    return amend([goal](Scenario& scenario) { scenario.goals.push_back(goal); });
}

Command deadlineLine(const QString& rest) {
    Words words(rest, u"deadline YEARS [or sooner]"_s);
    const Tick years = words.takeNumber(1, Scenario::kMostYears);
    const bool endsEarly = words.takeIf(u"or");
    words.expect(!endsEarly || words.takeIf(u"sooner"));
    words.finish();
    return amend([=](Scenario& scenario) {
        scenario.deadline = scenario.start + years * kTicksPerYear;
        scenario.endsEarly = endsEarly;
    });
}

Command eventLine(const QString& rest) {
    QStringList keys;
    for (int kind = 0; kind < classic::kDisasterCount; ++kind)
        keys << keyOf(static_cast<classic::Disaster>(kind));
    Words words(rest, u"event %1 TICKS [every TICKS until TICKS]"_s.arg(keys.join(u'|')));
    const auto disaster = classic::disasterFromKey(words.take());
    words.expect(disaster.has_value());
    const Tick first = words.takeNumber(1, kMostTicks);
    Tick interval = 1;
    Tick last = first;
    if (words.takeIf(u"every")) {
        interval = words.takeNumber(1, kMostTicks);
        words.expect(words.takeIf(u"until"));
        last = words.takeNumber(first, kMostTicks);
    }
    words.finish();
    return amend([=, kind = *disaster](Scenario& scenario) {
        for (Tick after = first; after <= last; after += interval)
            scenario.events.push_back({scenario.start + after, kind});
    });
}

} // namespace

const Scenario* scenarioOf(const City& city) {
    const auto* rules = city.rulesAs<classic::ClassicRules>();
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
        classic::rulesOf(city).state.scenario = scenario;
    }};
}

std::optional<Command> scriptCommand(const QString& word, const QString& rest) {
    if (word == u"title")
        return amend([text = rest.simplified()](Scenario& scenario) { scenario.title = text; });
    if (word == u"briefing")
        return amend([text = rest.simplified()](Scenario& scenario) {
            scenario.briefing += scenario.briefing.isEmpty() ? text : u"\n\n"_s + text;
        });
    if (word == u"goal")
        return goalLine(rest);
    if (word == u"deadline")
        return deadlineLine(rest);
    if (word == u"event")
        return eventLine(rest);
    return {};
}

} // namespace holm::scenarios
