#pragma once

#include <QStringList>

namespace holm {

/// The languages that Holm speaks, as locale names. English comes first.
QStringList languages();
/// What a language calls itself.
QString nameOfLanguage(const QString& language);
/// The first of these wishes, such as "de-AT", that Holm can meet; failing that, English.
QString closestLanguage(const QStringList& wishes);

/// Makes Holm and Qt speak one of languages(), and write numbers and dates to match. Anything else,
/// such as an empty name, stands for the system's language. Call it before any text is made.
void installLanguage(const QString& language = {});

} // namespace holm
