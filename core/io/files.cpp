#include "core/io/files.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDir>
#include <QLocale>
#include <QRandomGenerator>

#include <cerrno>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace holm::io {
namespace {

constexpr qint64 kPieceBytes = 1 << 16;

#ifdef Q_OS_WIN
std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    return _wfopen(path.c_str(), std::filesystem::path(mode).c_str());
}

bool mayWrite(const std::filesystem::path& path) {
    return _waccess(path.c_str(), 2) == 0;
}

bool syncToDisk(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}
#else
std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool mayWrite(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

/// Some file systems have no way to do it, and say so. That is no failure.
bool syncToDisk(std::FILE* stream) {
    return fsync(fileno(stream)) == 0 || errno == EINVAL || errno == ENOTSUP;
}
#endif

QString causeOfCode(int code) {
    return code == EISDIR ? Tr::tr("It is a folder.") : qt_error_string(code) + u'.';
}

} // namespace

Error cannotOpen(const QString& path, const QString& cause) {
    return Error(Tr::tr("Cannot open “%1”. %2").arg(QDir::toNativeSeparators(path), cause));
}

Error cannotWrite(const QString& path, const QString& cause) {
    return Error(Tr::tr("Cannot write “%1”. %2").arg(QDir::toNativeSeparators(path), cause));
}

QByteArray readFile(const QString& path, qint64 mostBytes) {
    return InputFile(path).readRest(mostBytes);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

QByteArray readResource(const QString& name) {
    QFile file(name);
    if (!file.open(QIODevice::ReadOnly))
        throw cannotOpen(name, file.errorString() + u'.');
    return file.readAll();
}

InputFile::InputFile(const QString& path) : path_(path) {
    const std::filesystem::path native = nativePath(path);
    if (std::error_code error; std::filesystem::is_directory(native, error))
        throw cannotOpen(path, causeOfCode(EISDIR));
    std::FILE* stream = openStream(native, "rb");
    if (stream == nullptr || !QFile::open(stream, ReadOnly, AutoCloseHandle))
        throw cannotOpen(path, causeOfCode(errno));
}

InputFile::InputFile(QString name, std::FILE* stream) : path_(std::move(name)) {
    QFile::open(stream, ReadOnly);
    checkReads();
}

QByteArray InputFile::readRest(qint64 mostBytes) {
    // A pipe has no size, so the limit is also checked on the way.
    QByteArray bytes;
    while (std::max<qint64>(size(), bytes.size()) <= mostBytes) {
        const QByteArray piece = read(std::max(kPieceBytes, bytesAvailable()));
        checkReads();
        if (piece.isEmpty())
            return bytes;
        bytes += piece;
    }
    throw cannotOpen(
        path_, Tr::tr("It is larger than the limit of %1.").arg(QLocale().formattedDataSize(mostBytes, 0)));
}

void InputFile::checkReads() const {
    if (error() != NoError)
        throw cannotOpen(path_, errorString() + u'.');
}

OutputFile::OutputFile(QString path) : path_(std::move(path)), target_(targetOf(path_)) {
    std::error_code error;
    const std::filesystem::file_status old = std::filesystem::status(target_, error);
    if (!std::filesystem::status_known(old))
        require(error);
    if (std::filesystem::is_directory(old))
        throw cannotWrite(path_, causeOfCode(EISDIR));
    if (isDescriptor(target_) && std::filesystem::exists(old)) {
        // A copy of the descriptor keeps its place in the file, and appends if the shell asked for that.
        stream_.reset(fdopen(dup(fromNativePath(target_.filename()).toInt()), "wb"));
        require(stream_ != nullptr);
        return;
    }
    const bool exists = std::filesystem::exists(old);
    require(!exists || mayWrite(target_));
    isRegular_ = !exists || std::filesystem::is_regular_file(old);
    if (!isRegular_)
        return;
    const QString name = u".holm-%1.tmp"_s.arg(QRandomGenerator::system()->generate64(), 0, 16);
    temporary_ = target_.parent_path() / nativePath(name);
    stream_.reset(openStream(temporary_, "wbx"));
    require(stream_ != nullptr);
    // A file system without permissions refuses this, and has none to lose.
    if (exists)
        std::filesystem::permissions(temporary_, old.permissions(), error);
}

OutputFile::OutputFile(QString name, std::FILE* stream)
    : path_(std::move(name)), stream_(stream, [](std::FILE*) { return 0; }) {}

OutputFile::~OutputFile() {
    stream_.reset();
    if (std::error_code error; !temporary_.empty())
        std::filesystem::remove(temporary_, error);
}

void OutputFile::write(QByteArrayView bytes) {
    // Not sooner, because opening a named pipe waits for its reader, and closing it ends the reading.
    if (!stream_)
        stream_.reset(openStream(target_, "ab"));
    require(stream_ != nullptr);
    const auto size = static_cast<std::size_t>(bytes.size());
    require(size == 0 || std::fwrite(bytes.data(), 1, size, stream_.get()) == size);
    require(std::fflush(stream_.get()) == 0);
}

void OutputFile::commit() {
    if (!isRegular_ || !stream_)
        return;
    require(syncToDisk(stream_.get()));
    require(std::fclose(stream_.release()) == 0);
    if (temporary_.empty())
        return;
    std::error_code error;
    std::filesystem::rename(temporary_, target_, error);
    require(error);
    temporary_.clear();
}

void OutputFile::require(bool hasWorked) const {
    if (!hasWorked)
        throw cannotWrite(path_, causeOfCode(errno));
}

void OutputFile::require(const std::error_code& error) const {
    if (error)
        throw cannotWrite(path_, causeOfCode(error.value()));
}

} // namespace holm::io
