#pragma once

// The names of users' files. Qt's own classes take a leading colon for a resource, and lose the bytes of a
// name that is not UTF-8. So Holm opens files by std::filesystem::path. In a QString each such byte is
// kept as a lone surrogate, U+DC80 to U+DCFF, which no real text has.

#include <QStringList>

#include <filesystem>

namespace holm::io {

std::filesystem::path nativePath(const QString& path);
QString fromNativePath(const std::filesystem::path& path);
/// Like QCoreApplication::arguments(), but file names stay whole.
QStringList argumentsOf(int argc, char** argv);
/// The file's name without its folder and extension, as valid text of at most `longest` characters.
QString titleOfFile(const QString& path, qsizetype longest);

/// A name that Qt's classes cannot take for a resource.
QString absolutePath(const QString& path);
/// Where the path leads after all its links, even if nothing is there yet. It stops at the name of an open
/// descriptor, so /dev/stdout does not lead to the file that the shell opened for it.
std::filesystem::path targetOf(const QString& path);
/// Whether a target is such as /dev/fd/1.
bool isDescriptor(const std::filesystem::path& target);
/// Whether both paths lead to one file, which need not exist yet.
bool isSameFile(const QString& a, const QString& b);

} // namespace holm::io
