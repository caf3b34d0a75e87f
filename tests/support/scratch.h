#pragma once

#include "core/base/error.h"

#include <QTemporaryDir>

#include <functional>

#include <sys/resource.h>

namespace holm::test {

/// A temporary folder: `scratch / "name"` is a path in it.
struct Scratch : QTemporaryDir {
    QString operator/(const char* name) const { return filePath(QString::fromUtf8(name)); }
};

QByteArray contentsOf(const QString& path);
/// The message of the Error that `action` throws, or empty.
QString failureOf(const std::function<void()>& action);

/// While it lives, writing past `bytes` in any file fails, as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes);
    ~FileSizeLimit();
    Q_DISABLE_COPY_MOVE(FileSizeLimit)

private:
    rlimit before_{};
};

} // namespace holm::test

/// Like QVERIFY(text.contains(part)), but it shows the text.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        QString whole_;                                                                                      \
        whole_ = (text);                                                                                     \
        QVERIFY2(whole_.contains(part), qPrintable(whole_));                                                 \
    } while (false)
