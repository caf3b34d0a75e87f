#pragma once

#include <QCoreApplication>
#include <QString>

#include <cstdint>

namespace holm {

using namespace Qt::StringLiterals;

/// A text in a table, which is translated each time that it is used.
struct Text {
    const char* source = nullptr;
    const char* disambiguation = nullptr;

    /// Empty without a source.
    QString text() const { return QCoreApplication::translate("Tr", source, disambiguation); }
};

/// The one translation context: every text that a player sees goes through Tr::tr().
struct Tr {
    // Named as the struct, which is where lupdate files a text when it cannot read the code around it.
    Q_DECLARE_TR_FUNCTIONS(Tr)

public:
    /// Marks a text for translation without translating it yet.
    static constexpr Text mark(const char* source, const char* disambiguation = nullptr) {
        return {source, disambiguation};
    }
};

/// A whole number as the player's locale writes it.
QString numberText(std::int64_t number);
QString decimalText(double number, int decimals);
/// Mends the grouping of the first number in a text that Qt has formatted, as for "%Ln".
QString regrouped(QString text);
/// A share between 0 and 1, as "42%".
QString percentText(double share, int decimals = 0);

} // namespace holm
