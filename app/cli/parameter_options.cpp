#include "app/cli/parameter_options.h"

#include "core/rules/rule_sets.h"

namespace holm::cli {
namespace {

QString optionOf(const Parameter& row) {
    return QString::fromLatin1(row.extras.option);
}

bool isSwitch(const Parameter& row) {
    return row.range.kind == ParameterRange::Kind::Switch;
}

/// A row for each option of any rule set.
std::vector<const Parameter*> rowsWithOptions() {
    std::vector<const Parameter*> rows;
    const auto option = [](const Parameter* row) { return optionOf(*row); };
    for (const RuleSet* rules : ruleSets())
        for (const Parameter& row : rules->parameters)
            if (row.extras.option && std::ranges::count(rows, optionOf(row), option) == 0)
                rows.push_back(&row);
    return rows;
}

std::vector<double> valuesIn(const QStringList& words, const Parameter& row, const QString& option) {
    std::vector<double> values;
    for (const QString& word : words) {
        const double value = asUsage([&] { return row.valueOf(word, u"--"_s + option); });
        if (std::ranges::count(values, value) == 0)
            values.push_back(value);
    }
    return values;
}

ParameterValue settingIn(const QString& text, const RuleSet& rules) {
    if (!text.contains(u'='))
        throw UsageError(Tr::tr("--set takes KEY=VALUE, not “%1”.").arg(text));
    const QString key = text.section(u'=', 0, 0).trimmed().toLower();
    return {key, asUsage([&] { return parameterOf(rules, key).valueOf(text.section(u'=', 1).trimmed()); })};
}

} // namespace

void declareParameters(Arguments& arguments, Values values) {
    arguments.option(u"set"_s, u"KEY=VALUE"_s, Tr::tr("Set a parameter. This can be given several times."));
    for (const Parameter* row : rowsWithOptions()) {
        const QString name = row->name.text();
        const ParameterRange& range = row->range;
        const QString value = range.choices.empty() ? u"N"_s : u"NAME"_s;
        if (isSwitch(*row))
            arguments.flag(optionOf(*row), Tr::tr("%1: off.").arg(name));
        else
            arguments.option(optionOf(*row), values == Values::One ? value : u"%1,%1,..."_s.arg(value),
                             range.choices.empty()
                                 ? Tr::tr("%1: from %2 to %3.")
                                       .arg(name, row->textOf(range.least), row->textOf(range.most))
                                 : Tr::tr("%1: one of %2.").arg(name, row->choiceKeys().join(u", ")));
    }
}

std::vector<Variation> variationsOf(const Arguments& arguments, const RuleSet& rules, Values values) {
    std::vector<Variation> variations;
    for (const Parameter* declared : rowsWithOptions()) {
        if (isSwitch(*declared) || !arguments.has(optionOf(*declared)))
            continue;
        const Parameter& row = parameterOf(rules, declared->key);
        const QString text = arguments.text(optionOf(*declared));
        variations.push_back({&row, valuesIn(values == Values::One ? QStringList(text) : text.split(u','),
                                             row, optionOf(*declared))});
    }
    return variations;
}

std::vector<ParameterValue> settingsOf(const Arguments& arguments, const RuleSet& rules, Values values) {
    std::vector<ParameterValue> settings;
    for (const QString& text : arguments.texts(u"set"_s))
        settings.push_back(settingIn(text, rules));
    // What these rules do not have is off already.
    for (const Parameter& row : rules.parameters)
        if (isSwitch(row) && row.extras.option && arguments.has(optionOf(row)))
            settings.push_back({QString::fromLatin1(row.key), 0});
    if (values == Values::One)
        for (const Variation& variation : variationsOf(arguments, rules, values))
            settings.push_back({QString::fromLatin1(variation.parameter->key), variation.values.front()});
    return settings;
}

} // namespace holm::cli
