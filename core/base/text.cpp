#include "core/base/text.h"

#include <QLocale>

namespace holm {

QString numberText(std::int64_t number) {
    return QLocale().toString(static_cast<qlonglong>(number));
}

QString decimalText(double number, int decimals) {
    return QLocale().toString(number, 'f', decimals);
}

QString percentText(double share, int decimals) {
    return Tr::tr("%1%").arg(decimalText(100 * share, decimals));
}

} // namespace holm
