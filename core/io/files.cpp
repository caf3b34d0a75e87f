#include "core/io/files.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>

namespace holm::io {
namespace {

constexpr qint64 kPieceBytes = 1 << 16;

QString causeIn(const QFileDevice& file) {
    return QFileInfo(file.fileName()).isDir() ? Tr::tr("It is a folder.") : file.errorString() + u'.';
}

/// QSaveFile::commit() alone can succeed on a full disk, so every step is checked.
bool writeAll(QFileDevice& file, QByteArrayView bytes) {
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return false;
    // A short write gives no reason. The one after it does.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return file.flush();
}

} // namespace

Error cannotOpen(const QString& path, const QString& cause) {
    return Error(Tr::tr("Cannot open “%1”. %2").arg(QDir::toNativeSeparators(path), cause));
}

Error cannotWrite(const QString& path, const QString& cause) {
    return Error(Tr::tr("Cannot write “%1”. %2").arg(QDir::toNativeSeparators(path), cause));
}

void openForReading(QFile& file) {
    if (!file.open(QIODevice::ReadOnly))
        throw cannotOpen(file.fileName(), causeIn(file));
}

QByteArray readRest(QFile& file, qint64 mostBytes) {
    // A pipe has no size, so the limit is also checked on the way.
    QByteArray bytes;
    while (std::max<qint64>(file.size(), bytes.size()) <= mostBytes) {
        const QByteArray piece = file.read(std::max(kPieceBytes, file.bytesAvailable()));
        if (file.error() != QFileDevice::NoError)
            throw cannotOpen(file.fileName(), causeIn(file));
        if (piece.isEmpty())
            return bytes;
        bytes += piece;
    }
    throw cannotOpen(
        file.fileName(),
        Tr::tr("It is larger than the limit of %1.").arg(QLocale().formattedDataSize(mostBytes, 0)));
}

QByteArray readFile(const QString& path, qint64 mostBytes) {
    QFile file(path);
    openForReading(file);
    return readRest(file, mostBytes);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    // A pipe or a device is written to; renaming a file over it would destroy it.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        if (QFile device(path); !writeAll(device, bytes))
            throw cannotWrite(path, causeIn(device));
    } else if (QSaveFile file(path); !writeAll(file, bytes) || !file.commit()) {
        throw cannotWrite(path, causeIn(file));
    }
}

bool isSameFile(const QString& a, const QString& b) {
    return QFileInfo::exists(a) && QFileInfo(a) == QFileInfo(b);
}

} // namespace holm::io
