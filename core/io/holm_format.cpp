#include "core/io/holm_format.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QtEndian>

#include <memory>

#include <QLocale>
#include <zstd.h>
#include <zstd_errors.h>

namespace holm::io {
namespace {

// As in PNG, the first and last bytes show up a transfer that took the file for text.
constexpr QByteArrayView kMagic("\x89HOLM\r\n\x1a", 8);
constexpr qsizetype kHeaderBytes = kMagic.size() + sizeof(kFormatVersion);
/// The decoder may keep 16 MiB of the past, which is enough for every ordinary level of compression.
constexpr int kLargestWindowLog = 24;
/// In the frame header's descriptor, which follows the frame's own magic.
constexpr int kDescriptorOffset = 4;
constexpr int kChecksumFlag = 4;

Error cutShort() {
    return Error(Tr::tr("It is cut short."));
}

Error damaged() {
    return Error(Tr::tr("It is damaged: its contents do not match their checksum."));
}

Error tooLarge() {
    return Error(Tr::tr("It unpacks to more than the limit of %1.")
                     .arg(QLocale().formattedDataSize(kMostUnpackedBytes, 0)));
}

/// Want of memory must not pass for damage to the file.
bool hasFailed(std::size_t result) {
    if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation)
        throw std::bad_alloc();
    return ZSTD_isError(result) != 0;
}

/// Goes through the frame without keeping it, so that damage and excess cost little memory.
qsizetype checkedSizeOf(QByteArrayView frame) {
    const auto claimed = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (claimed < ZSTD_CONTENTSIZE_ERROR && claimed > kMostUnpackedBytes)
        throw tooLarge();

    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context)
        throw std::bad_alloc();
    ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax, kLargestWindowLog);
    QByteArray scratch(static_cast<qsizetype>(ZSTD_DStreamOutSize()), Qt::Uninitialized);
    ZSTD_inBuffer in{frame.data(), static_cast<std::size_t>(frame.size()), 0};
    qsizetype size = 0;
    for (std::size_t wanted = 1; wanted != 0;) {
        ZSTD_outBuffer out{scratch.data(), static_cast<std::size_t>(scratch.size()), 0};
        wanted = ZSTD_decompressStream(context.get(), &out, &in);
        if (hasFailed(wanted))
            throw damaged();
        size += static_cast<qsizetype>(out.pos);
        if (size > kMostUnpackedBytes)
            throw tooLarge();
        if (wanted != 0 && in.pos == in.size && out.pos < out.size)
            throw cutShort();
    }
    if (in.pos != in.size || (frame[kDescriptorOffset] & kChecksumFlag) == 0)
        throw damaged();
    return size;
}

} // namespace

bool startsLikeHolm(QByteArrayView bytes) {
    return !bytes.isEmpty() && (bytes.startsWith(kMagic) || kMagic.startsWith(bytes));
}

QByteArray packHolm(const QByteArray& cbor) {
    const std::size_t room = ZSTD_compressBound(cbor.size());
    QByteArray file = kMagic.toByteArray();
    file.resize(kHeaderBytes + static_cast<qsizetype>(room));
    qToLittleEndian(kFormatVersion, file.data() + kMagic.size());

    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context)
        throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    const std::size_t size =
        ZSTD_compress2(context.get(), file.data() + kHeaderBytes, room, cbor.data(), cbor.size());
    if (hasFailed(size))
        throw Error(QString::fromLatin1(ZSTD_getErrorName(size)));
    file.truncate(kHeaderBytes + static_cast<qsizetype>(size));
    return file;
}

Unpacked unpackHolm(QByteArrayView file) {
    if (file.size() <= kHeaderBytes)
        throw cutShort();
    const auto version = qFromLittleEndian<quint32>(file.data() + kMagic.size());
    if (version == 0)
        throw damaged();
    if (version > kFormatVersion)
        throw Error(Tr::tr("It is in format version %1, from a newer Holm. This one reads up to version %2.")
                        .arg(version)
                        .arg(kFormatVersion));

    const QByteArrayView frame = file.sliced(kHeaderBytes);
    QByteArray cbor(checkedSizeOf(frame), Qt::Uninitialized);
    if (hasFailed(ZSTD_decompress(cbor.data(), cbor.size(), frame.data(), frame.size())))
        throw damaged();
    return {version, cbor};
}

} // namespace holm::io
