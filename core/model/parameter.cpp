#include "core/model/parameter.h"

#include "core/base/error.h"

#include <QLocale>

#include <cmath>

namespace holm {
namespace {

/// So much of a wrong value is shown.
constexpr qsizetype kLongestQuotedValue = 40;

QString shortestDigits(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

} // namespace

bool ParameterRange::contains(double value) const {
    return value >= least && value <= most && (kind == Kind::Real || value == std::floor(value));
}

QStringList Parameter::choiceKeys() const {
    QStringList keys;
    for (const ParameterRange::Choice& choice : range.choices)
        keys += QString::fromLatin1(choice.key);
    return keys;
}

QString Parameter::wordOf(double value) const {
    return range.choices.empty() ? shortestDigits(value) : choiceKeys().at(static_cast<qsizetype>(value));
}

double Parameter::valueOf(QStringView word, const QString& label) const {
    const QStringView bare = range.isPercentage() && word.endsWith(u'%') ? word.chopped(1) : word;
    bool isValue = true;
    const double value = range.choices.empty()
                             ? bare.toDouble(&isValue)
                             : static_cast<double>(choiceKeys().indexOf(word.toString().toLower()));
    if (!isValue || !range.contains(value))
        throw Error(refusalOf(word, label));
    // Turns -0 into 0, which a file and the state hash would tell apart.
    return value + 0.0;
}

QString Parameter::refusalOf(QStringView word, const QString& label) const {
    const QString subject = label.isEmpty() ? QString::fromLatin1(key) : label;
    const QStringView quote = word.left(kLongestQuotedValue);
    if (!range.choices.empty())
        return Tr::tr("%1 takes one of %2, not “%3”.").arg(subject, choiceKeys().join(u", "), quote);
    return (range.kind == ParameterRange::Kind::Whole
                ? Tr::tr("%1 takes a whole number from %2 to %3, not “%4”.")
                : Tr::tr("%1 takes a number from %2 to %3, not “%4”."))
        .arg(subject, shortestDigits(range.least), shortestDigits(range.most), quote);
}

QString Parameter::textOf(double value) const {
    if (range.kind == ParameterRange::Kind::Choice)
        return range.choices[static_cast<std::size_t>(value)].name.text();
    const QString number = decimalText(value, QLocale::FloatingPointShortest);
    return range.isPercentage() ? Tr::tr("%1%").arg(number) : (number + u' ' + range.unit.text()).trimmed();
}

} // namespace holm
