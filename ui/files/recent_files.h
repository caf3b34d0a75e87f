#pragma once

#include "core/model/city.h"

#include <QImage>

namespace holm::ui {

struct RecentFile {
    QString path;
    /// The city's name, or else the file's.
    QString name;
    /// Its year and population; empty, like the thumbnail, if the cache has been cleared.
    QString summary;
    QImage thumbnail;
};

/// The latest first, and only those that still exist.
std::vector<RecentFile> recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();
/// Keeps the picture and the figures that recentFiles() gives for `path`. Safe on any thread.
void keepThumbnail(const QString& path, const City& city);

/// Such as "1952 · Population 21,400".
QString citySummary(int year, double population);

} // namespace holm::ui
