#include "app/cli/table_output.h"

#include "app/cli/output_checks.h"
#include "app/cli/streams.h"

namespace holm::cli {
namespace {

constexpr int kCommitMilliseconds = 1000;

} // namespace

TableOutput::TableOutput(const QString& path)
    : file_(openOutput(path)), sharesTheTerminal_(isStandardOutput(path)), nextCommit_(kCommitMilliseconds) {}

void TableOutput::add(const io::Csv& rows) {
    if (sharesTheTerminal_)
        clearProgress();
    file_.write(rows.bytes());
    if (nextCommit_.hasExpired())
        commit();
}

void TableOutput::commit() {
    file_.commit();
    nextCommit_.setRemainingTime(kCommitMilliseconds);
}

} // namespace holm::cli
