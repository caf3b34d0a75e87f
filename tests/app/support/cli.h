#pragma once

#include <QProcess>

namespace holm::test {

struct Outcome {
    /// -1 after a crash.
    int status = 0;
    QByteArray output;
    QString errors;

    QByteArrayList lines() const { return output.trimmed().split('\n'); }
};

/// Runs `holm-cli` in a folder, with no display.
struct Cli {
    QString folder;
    QString locale = QStringLiteral("C.UTF-8");

    void start(QProcess& process, const QString& line) const;
    Outcome run(const QString& line, const QByteArray& input = {}) const;
    /// A line for /bin/sh, with Holm's programs on its path.
    Outcome shell(const QString& line) const;
};

/// What to put before a command in a shell, to load one of tests/app/preload into it.
QString preload(const QString& library);

} // namespace holm::test
