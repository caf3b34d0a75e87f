#include "core/base/text.h"

#include <QLocale>

#include <algorithm>

namespace holm {

QString numberText(std::int64_t number) {
    return regrouped(QLocale().toString(static_cast<qlonglong>(number)));
}

QString decimalText(double number, int decimals) {
    return regrouped(QLocale().toString(number, 'f', decimals));
}

QString regrouped(QString text) {
    // Spanish leaves 1234 ungrouped, which Qt 6.4 wrongly carries over to 1234.567.
    const auto isDigit = [](QChar letter) { return letter.isDigit(); };
    const auto first = std::find_if(text.cbegin(), text.cend(), isDigit);
    const auto last = std::find_if_not(first, text.cend(), isDigit);
    if (last - first == 4)
        if (const QString separator = QLocale().groupSeparator();
            QStringView(last, text.cend()).startsWith(separator))
            text.insert(first - text.cbegin() + 1, separator);
    return text;
}

QString percentText(double share, int decimals) {
    return Tr::tr("%1%").arg(decimalText(100 * share, decimals));
}

} // namespace holm
