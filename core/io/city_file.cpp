#include "core/io/city_file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/cbor.h"
#include "core/io/cty/cty.h"
#include "core/io/files.h"
#include "core/io/holm_format.h"

namespace holm::io {
namespace {

/// Enough to recognise every format.
constexpr qint64 kHeadBytes = 256;

} // namespace

LoadedCity loadCity(const QString& path) {
    InputFile file(path);
    // A large file of another kind is refused unread.
    if (const QByteArray head = file.peek(kHeadBytes);
        !startsLikeHolm(head) && file.size() > cty::kLargestFile)
        throw cannotOpen(path, cty::whyForeign(head, file.size()));
    return decodeCity(file.readRest(kMostUnpackedBytes), path);
}

bool holdsCity(const QString& path) {
    std::error_code error;
    if (const auto size = std::filesystem::file_size(nativePath(path), error); error || size == 0)
        return false;
    if (formatOfName(path))
        return true;
    try {
        InputFile file(path);
        const QByteArray head = file.peek(kHeadBytes);
        // A plain .cty has only its size to show, which a table or a picture may have by chance.
        return startsLikeHolm(head) || (cty::whyForeign(head, file.size()).isEmpty() &&
                                        !head.startsWith("\x89PNG") && file.readAll().contains('\0'));
    } catch (const Error&) {
        // Such as a log that may only be written to.
        return false;
    }
}

QStringList saveCity(const City& city, const QString& path, Format format) {
    const EncodedCity encoded = encodeCity(city, path, format);
    writeFile(path, encoded.bytes);
    return encoded.notes;
}

LoadedCity decodeCity(const QByteArray& bytes, const QString& path) {
    try {
        if (startsLikeHolm(bytes))
            return {cityFromCbor(unpackHolm(bytes))};
        LoadedCity loaded = cty::importCity(bytes);
        if (loaded.city.name.isEmpty())
            loaded.city.name = titleOfFile(path, City::kLongestName);
        return loaded;
    } catch (const Error& cause) {
        throw cannotOpen(path, cause.message());
    }
}

EncodedCity encodeCity(const City& city, const QString& path, Format format) {
    try {
        if (format == Format::Holm)
            return {packHolm(cityToCbor(city))};
        return cty::exportCity(city, format == Format::HeadedCty, titleOfFile(path, City::kLongestName));
    } catch (const Error& cause) {
        throw cannotWrite(path, cause.message());
    }
}

std::optional<Format> formatOfName(const QString& path) {
    if (path.endsWith(u".holm", Qt::CaseInsensitive))
        return Format::Holm;
    if (path.endsWith(u".cty", Qt::CaseInsensitive))
        return Format::Cty;
    return {};
}

} // namespace holm::io
