#include "core/io/csv.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace holm::io {

Csv::Csv(const QStringList& header) {
    for (const QString& title : header)
        text(title);
    endRow();
}

Csv& Csv::text(const QString& text) {
    const QStringView trimmed = QStringView(text).trimmed();
    const bool isFormula = !trimmed.isEmpty() && QStringView(u"=+-@").contains(trimmed.front());
    QByteArray value = (isFormula ? "'" : "") + text.toUtf8();
    // Some spreadsheets also split at semicolons and tabs.
    if (std::ranges::any_of(text, [](QChar letter) { return QStringView(u",;\t\"\r\n").contains(letter); }))
        value = '"' + value.replace('"', "\"\"") + '"';
    return field(value);
}

Csv& Csv::number(double number) {
    return this->number(number, QLocale::FloatingPointShortest);
}

Csv& Csv::number(double number, int decimals) {
    return field(std::isfinite(number) ? QByteArray::number(number, 'f', decimals) : QByteArray());
}

Csv& Csv::rounded(double number, int decimals) {
    const double scale = std::pow(10, decimals);
    // A large number has no room for all the decimals. Adding zero turns -0 into 0.
    const QByteArray digits =
        QByteArray::number(std::round(number * scale) / scale, 'g', std::numeric_limits<double>::digits10);
    return this->number(digits.toDouble() + 0.0);
}

void Csv::endRow() {
    bytes_ += '\n';
    isRowStarted_ = false;
}

Csv& Csv::field(QByteArrayView value) {
    if (std::exchange(isRowStarted_, true))
        bytes_ += ',';
    bytes_ += value;
    return *this;
}

} // namespace holm::io
