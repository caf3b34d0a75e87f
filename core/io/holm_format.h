#pragma once

// The wrapping of a .holm file: magic, version, and one Zstandard frame. See docs/file-formats.md.

#include <QByteArray>

namespace holm::io {

inline constexpr quint32 kFormatVersion = 2;
inline constexpr qint64 kMostUnpackedBytes = qint64{256} << 20;

bool startsLikeHolm(QByteArrayView bytes);
QByteArray packHolm(const QByteArray& cbor);
struct Unpacked {
    quint32 version = kFormatVersion;
    QByteArray cbor;
};

/// Throws Error with the cause.
Unpacked unpackHolm(QByteArrayView file);

} // namespace holm::io
