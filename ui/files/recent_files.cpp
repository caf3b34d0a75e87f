#include "ui/files/recent_files.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "ui/render/map_renderer.h"
#include "ui/render/png.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace holm::ui {
namespace {

constexpr qsizetype kMostRecentFiles = 10;
constexpr QSize kThumbnailSize{360, 300};
constexpr const char* kSetting = "files/recent";

QString thumbnailFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + u"/thumbnails"_s;
}

QByteArray bytesOf(const QString& path) {
    return QByteArray::fromStdString(io::nativePath(path).string());
}

/// The settings are UTF-8, so a path that is not is percent-encoded. It then begins with "%2F".
QString toSetting(const QString& path) {
    return QString::fromUtf8(path.toUtf8()) == path ? path
                                                    : QString::fromLatin1(bytesOf(path).toPercentEncoding());
}

QString fromSetting(const QString& entry) {
    return entry.startsWith(u'%')
               ? io::fromNativePath(QByteArray::fromPercentEncoding(entry.toLatin1()).toStdString())
               : entry;
}

QString thumbnailOf(const QString& path) {
    const QByteArray digest = QCryptographicHash::hash(bytesOf(path), QCryptographicHash::Sha1);
    return u"%1/%2.png"_s.arg(thumbnailFolder(), QString::fromLatin1(digest.toHex()));
}

QStringList recentPaths() {
    QStringList paths = QSettings().value(kSetting).toStringList();
    std::ranges::transform(paths, paths.begin(), fromSetting);
    return paths;
}

void keepOnly(QStringList paths) {
    for (const QString& old : recentPaths())
        if (!paths.contains(old))
            QFile::remove(thumbnailOf(old));
    std::ranges::transform(paths, paths.begin(), toSetting);
    QSettings().setValue(kSetting, paths);
}

} // namespace

std::vector<RecentFile> recentFiles() {
    std::vector<RecentFile> files;
    for (const QString& path : recentPaths()) {
        if (std::error_code error; !std::filesystem::is_regular_file(io::nativePath(path), error))
            continue;
        const QImage thumbnail(thumbnailOf(path));
        const QString name = thumbnail.text(u"name"_s);
        const QString summary = thumbnail.isNull() ? QString()
                                                   : citySummary(thumbnail.text(u"year"_s).toInt(),
                                                                 thumbnail.text(u"population"_s).toDouble());
        files.push_back(
            {path, name.isEmpty() ? io::titleOfFile(path, City::kLongestName) : name, summary, thumbnail});
    }
    return files;
}

void addRecentFile(const QString& path) {
    QStringList paths = recentPaths();
    paths.removeAll(path);
    paths.prepend(path);
    keepOnly(paths.mid(0, kMostRecentFiles));
}

void clearRecentFiles() {
    keepOnly({});
}

void keepThumbnail(const QString& path, const City& city) {
    try {
        QImage thumbnail = render::renderThumbnail(city.map, kThumbnailSize);
        thumbnail.setText(u"name"_s, city.name);
        thumbnail.setText(u"year"_s, QString::number(city.year()));
        thumbnail.setText(u"population"_s, QString::number(city.simulation().population(), 'f', 0));
        QDir().mkpath(thumbnailFolder());
        io::writeFile(thumbnailOf(path), render::pngOf(thumbnail));
    } catch (const std::exception&) {
        // It is only a cache, and none is better than a picture of the past.
        QFile::remove(thumbnailOf(path));
    }
}

QString citySummary(int year, double population) {
    return Tr::tr("%1 · Population %2").arg(QString::number(year), decimalText(population, 0));
}

} // namespace holm::ui
