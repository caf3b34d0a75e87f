#pragma once

#include <QString>

#include <stdexcept>

namespace holm {

/// A failure that the player should hear of. Its message is a translated sentence that names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace holm
