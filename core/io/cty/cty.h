#pragma once

// The classic city file. See docs/file-formats.md. Each function throws Error with the cause.

#include "core/io/city_file.h"

namespace holm::io::cty {

inline constexpr MapSize kMapSize{120, 100};
inline constexpr qint64 kLargestFile = 219'120;

LoadedCity importCity(const QByteArray& file);
/// Without a header, a city is named after its file: `fileTitle`.
EncodedCity exportCity(const City& city, bool withHeader, const QString& fileTitle = {});
/// Empty if the format can hold the city, if need be with losses.
QString whyNotExportable(const City& city);
/// Why a file of this size, which starts with `head`, is no classic city; empty if it is one.
QString whyForeign(QByteArrayView head, qint64 size);

} // namespace holm::io::cty
