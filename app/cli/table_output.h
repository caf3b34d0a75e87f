#pragma once

#include "core/io/csv.h"
#include "core/io/files.h"

#include <QDeadlineTimer>

namespace holm::cli {

/// A table that is written as its rows come. The old file is replaced after a second, or at the end if that
/// is sooner, so a short run replaces it atomically and a long one can be watched.
class TableOutput {
public:
    explicit TableOutput(const QString& path);

    void add(const io::Csv& rows);
    /// Puts the rows so far in the file now.
    void commit();

private:
    io::OutputFile file_;
    bool sharesTheTerminal_;
    QDeadlineTimer nextCommit_;
};

} // namespace holm::cli
