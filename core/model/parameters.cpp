#include "core/model/parameters.h"

#include "core/base/error.h"
#include "core/base/keys.h"
#include "core/model/archive.h"

#include <numeric>

namespace holm {
namespace {

constexpr qsizetype kLongestParameterKey = 64;
constexpr qsizetype kMostSuggestions = 3;
/// More than any rule set has, so that a newer file is refused by a key and not by their number.
constexpr std::size_t kMostParameters = 4096;

/// Levenshtein's: the fewest letters to add, drop or replace.
qsizetype editDistance(QStringView a, QStringView b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= b.size(); ++i) {
            const qsizetype replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

/// First those that hold `key` or are part of it, as police_funding holds police.
QStringList nearestKeys(const RuleSet& rules, const QString& key) {
    QStringList keys;
    for (const Parameter& row : rules.parameters)
        keys += QString::fromLatin1(row.key);
    std::ranges::stable_sort(keys, {}, [&](const QString& each) {
        return std::pair(!each.contains(key) && !key.contains(each), editDistance(key, each));
    });
    return keys.mid(0, kMostSuggestions);
}

std::size_t rowIndex(const RuleSet& rules, const Parameter& row) {
    return &row - rules.parameters.data();
}

} // namespace

const Parameter* findParameter(const RuleSet& rules, QAnyStringView key) {
    return findRow(rules.parameters, key);
}

const Parameter& parameterOf(const RuleSet& rules, QAnyStringView key) {
    if (const Parameter* row = findParameter(rules, key))
        return *row;
    const QString quote = key.toString().left(kLongestParameterKey);
    QString message = Tr::tr("%1 rules have no parameter “%2”.").arg(rules.name.text(), quote);
    if (!rules.parameters.empty())
        message += u' ' + Tr::tr("The nearest: %1.").arg(nearestKeys(rules, quote).join(u", "));
    throw Error(message);
}

double parameterValue(const City& city, QAnyStringView key) {
    return city.simulation().parameterAt(rowIndex(city.rules(), parameterOf(city.rules(), key)));
}

void setParameter(City& city, QAnyStringView key, double value) {
    const Parameter& row = parameterOf(city.rules(), key);
    if (!row.range.contains(value))
        throw Error(row.refusalOf(QString::number(value)));
    const double before = std::exchange(city.simulation().parameters_[rowIndex(city.rules(), row)], value);
    if (before != value && row.has(Parameter::kTaxRate))
        city.history.mark({city.tick, Marker::Kind::Tax, std::llround(value)});
}

bool hasRandomDisasters(const City& city) {
    return findParameter(city.rules(), kRandomDisasters) && parameterValue(city, kRandomDisasters) != 0;
}

void Simulation::archiveParameters(Archive& archive) {
    archive.groups("parameters", parameters_.size(), kMostParameters, [&](std::size_t index) {
        const Parameter* row = archive.isReading() ? nullptr : &rules().parameters[index];
        archive.row("key", row, rules().parameters);
        double& value = parameters_[rowIndex(rules(), *row)];
        QString word = row->wordOf(value);
        archive.text("value", word);
        if (archive.isReading())
            value = row->valueOf(word);
    });
}

} // namespace holm
