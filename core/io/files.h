#pragma once

// Reading and writing users' files. Each function throws Error, with the file's name and the cause.

#include "core/io/file_names.h"

#include <QByteArray>
#include <QFile>

#include <cstdio>
#include <memory>

namespace holm {
class Error;
}

namespace holm::io {

/// It is refused if it is longer than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);
/// On failure the old file stays whole.
void writeFile(const QString& path, const QByteArray& bytes);
/// One of the files that are built into Holm, such as ":/cities/sample.txt".
QByteArray readResource(const QString& name);

/// An open file, for a reader that takes it in parts.
class InputFile : public QFile {
public:
    explicit InputFile(const QString& path);
    /// Reads a stream that is already open. `name` is for messages.
    InputFile(QString name, std::FILE* stream);

    QByteArray readRest(qint64 mostBytes);
    /// Throws if a read has failed, which otherwise looks like the end of the file.
    void checkReads() const;

private:
    QString path_;
};

/// Every file that Holm writes goes through here. Making one checks that the path can be written, and
/// changes nothing. A pipe, a device or a descriptor such as /dev/stdout is written to, never replaced.
///
/// QSaveFile would not do: it ignores a failed fsync, which is how NFS and quotas report a full disk.
class OutputFile {
public:
    explicit OutputFile(QString path);
    /// Writes to a stream that is already open. `name` is for messages.
    OutputFile(QString name, std::FILE* stream);
    ~OutputFile();
    Q_DISABLE_COPY_MOVE(OutputFile)

    void write(QByteArrayView bytes);
    /// Replaces the old file, atomically, once all is on the disk. Later writes add to the new file.
    void commit();

private:
    void require(bool hasWorked) const;
    void require(const std::error_code& error) const;

    QString path_;
    std::filesystem::path target_;
    /// Holds the bytes until the first commit.
    std::filesystem::path temporary_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream_{nullptr, std::fclose};
    bool isRegular_ = false;
};

/// `cause` is a sentence.
Error cannotOpen(const QString& path, const QString& cause);
Error cannotWrite(const QString& path, const QString& cause);

} // namespace holm::io
