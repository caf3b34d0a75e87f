#include "tests/support/scratch.h"

#include "core/io/files.h"

#include <csignal>

namespace holm::test {

QByteArray contentsOf(const QString& path) {
    return io::readFile(path, qint64{1} << 30);
}

QString failureOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

FileSizeLimit::FileSizeLimit(rlim_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit lower{bytes, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &lower);
}

FileSizeLimit::~FileSizeLimit() {
    setrlimit(RLIMIT_FSIZE, &before_);
}

} // namespace holm::test
