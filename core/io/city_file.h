#pragma once

// Reading and writing cities. Each function throws Error, with a message that names the file and the cause.

#include "core/model/city.h"

#include <QStringList>

namespace holm::io {

enum class Format : std::uint8_t { Holm, Cty, HeadedCty };

struct LoadedCity {
    City city;
    Format format = Format::Holm;
    /// What an import had to mend.
    QStringList notes;
};

/// Recognises the format by content. Safe on any thread.
LoadedCity loadCity(const QString& path);
/// Whether there is a file that is a city by its name or its content, even a damaged one.
bool holdsCity(const QString& path);
/// Replaces the file atomically. Returns what the format could not hold. Safe on any thread.
QStringList saveCity(const City& city, const QString& path, Format format = Format::Holm);

struct EncodedCity {
    QByteArray bytes;
    /// What the format could not hold.
    QStringList notes;
};

/// The same in memory. `path` is for messages, and names a .cty city that has no name of its own.
LoadedCity decodeCity(const QByteArray& bytes, const QString& path);
EncodedCity encodeCity(const City& city, const QString& path, Format format = Format::Holm);

/// The format that a file name's extension asks for, if any.
std::optional<Format> formatOfName(const QString& path);

} // namespace holm::io
