#include "core/base/text.h"

#include <QLocale>

namespace holm {

QString numberText(std::int64_t number) {
    const QLocale locale;
    QString text = locale.toString(static_cast<qlonglong>(number));
    // Spanish leaves 1234 ungrouped, which Qt 6.4 wrongly carries over to 1234.567.
    const qsizetype firstDigit = number < 0 ? locale.negativeSign().size() : 0;
    if (text.indexOf(locale.groupSeparator()) == firstDigit + 4)
        text.insert(firstDigit + 1, locale.groupSeparator());
    return text;
}

QString decimalText(double number, int decimals) {
    return QLocale().toString(number, 'f', decimals);
}

QString percentText(double share, int decimals) {
    return Tr::tr("%1%").arg(decimalText(100 * share, decimals));
}

} // namespace holm
