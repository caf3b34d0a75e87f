#pragma once

#include <QByteArray>
#include <QStringList>

namespace holm::io {

/// Builds a table as UTF-8 CSV, the same in every locale.
class Csv {
public:
    Csv() = default;
    explicit Csv(const QStringList& header);

    /// Stays text in a spreadsheet, even if it looks like a formula.
    Csv& text(const QString& text);
    /// With as few digits as say it exactly. NaN is an empty field.
    Csv& number(double number);
    Csv& number(double number, int decimals);
    /// With at most so many decimals, and none of the noise that arithmetic leaves in the last digits.
    Csv& rounded(double number, int decimals);
    void endRow();

    const QByteArray& bytes() const { return bytes_; }
    /// After a byte-order mark, without which Excel does not take the table for UTF-8.
    QByteArray bytesForSpreadsheet() const { return "\xEF\xBB\xBF" + bytes_; }

private:
    Csv& field(QByteArrayView value);

    QByteArray bytes_;
    bool isRowStarted_ = false;
};

} // namespace holm::io
