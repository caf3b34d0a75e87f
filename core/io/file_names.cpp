#include "core/io/file_names.h"

#include <QCoreApplication>

#include <span>

namespace holm::io {
namespace {

constexpr char32_t kEscapedByte = 0xdc00;
constexpr char32_t kFirstNonAscii = 0x80;
/// As in Linux. Past it, opening the file reports the loop.
constexpr int kMostLinks = 40;
constexpr bool kNamesAreBytes = std::is_same_v<std::filesystem::path::value_type, char>;

QString escapedName(const QByteArray& bytes) {
    if (QString text = QString::fromUtf8(bytes); text.toUtf8() == bytes)
        return text;
    QString text;
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        text += QChar(static_cast<char16_t>(byte < kFirstNonAscii ? byte : kEscapedByte + byte));
    }
    return text;
}

} // namespace

std::filesystem::path nativePath(const QString& path) {
    if (!kNamesAreBytes)
        return path.toStdU16String();
    QByteArray bytes;
    for (qsizetype i = 0; i < path.size(); ++i) {
        if (path[i].isLowSurrogate())
            bytes += static_cast<char>(path[i].cell());
        else if (path[i].isHighSurrogate())
            bytes += QStringView(path).mid(i++, 2).toUtf8();
        else
            bytes += QStringView(path).mid(i, 1).toUtf8();
    }
    return bytes.toStdString();
}

QString fromNativePath(const std::filesystem::path& path) {
    if (!kNamesAreBytes)
        return QString::fromStdU16String(path.generic_u16string());
    // Part by part, so that the folders around a bad name stay readable.
    QStringList parts;
    for (const QByteArray& part : QByteArray::fromStdString(path.string()).split('/'))
        parts += escapedName(part);
    return parts.join(u'/');
}

QStringList argumentsOf(int argc, char** argv) {
    if (!kNamesAreBytes)
        return QCoreApplication::arguments();
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments += fromNativePath(argument);
    return arguments;
}

QString titleOfFile(const QString& path, qsizetype longest) {
    // UCS-4 has no lone surrogates: they become the replacement character.
    return QString::fromStdU32String(fromNativePath(nativePath(path).stem()).left(longest).toStdU32String());
}

QString absolutePath(const QString& path) {
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(nativePath(path), error);
    return error ? path : fromNativePath(absolute);
}

std::filesystem::path targetOf(const QString& path) {
    std::filesystem::path target = nativePath(absolutePath(path));
    for (int links = 0; links < kMostLinks; ++links) {
        std::error_code error;
        const std::filesystem::path folder = std::filesystem::canonical(target.parent_path(), error);
        if (error)
            break;
        target = folder / target.filename();
        const std::filesystem::path next = std::filesystem::read_symlink(target, error);
        if (error || isDescriptor(target))
            break;
        target = folder / next;
    }
    return target;
}

bool isDescriptor(const std::filesystem::path& target) {
    std::error_code error;
    return std::filesystem::equivalent(target.parent_path(), "/dev/fd", error);
}

bool isSameFile(const QString& a, const QString& b) {
    const std::filesystem::path first = targetOf(a);
    const std::filesystem::path second = targetOf(b);
    // Standard input and output may well be one terminal, which neither can spoil for the other.
    std::error_code error;
    return first == second || (std::filesystem::is_regular_file(first, error) &&
                               std::filesystem::equivalent(first, second, error));
}

} // namespace holm::io
