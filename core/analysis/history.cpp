#include "core/analysis/history.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/city/archive.h"

#include <QtEndian>

namespace holm {
namespace {

constexpr qsizetype kWord = 8;
constexpr qsizetype kColumns = 1 + kMeasureCount;
constexpr double kLargestFigure = 1e18;

// Column by column, because like figures side by side compress far better.
QByteArray packed(const History& history) {
    const auto count = static_cast<qsizetype>(history.size());
    QByteArray bytes(count * kColumns * kWord, Qt::Uninitialized);
    char* const out = bytes.data();
    for (qsizetype row = 0; row < count; ++row) {
        const Record& record = history[row];
        qToLittleEndian<qint64>(record.tick, out + row * kWord);
        for (int measure = 0; measure < kMeasureCount; ++measure)
            qToLittleEndian(record.values[measure], out + ((1 + measure) * count + row) * kWord);
    }
    return bytes;
}

void unpack(const QByteArray& bytes, History& history) {
    const auto damaged = [] { return Error(Tr::tr("Its history is damaged.")); };
    const qsizetype count = bytes.size() / (kColumns * kWord);
    if (count * kColumns * kWord != bytes.size() || static_cast<std::size_t>(count) > History::kMostRecords)
        throw damaged();
    for (qsizetype row = 0; row < count; ++row) {
        Record record{qFromLittleEndian<qint64>(bytes.data() + row * kWord)};
        for (int measure = 0; measure < kMeasureCount; ++measure) {
            record.values[measure] =
                qFromLittleEndian<double>(bytes.data() + ((1 + measure) * count + row) * kWord);
            if (std::abs(record.values[measure]) > kLargestFigure)
                throw damaged();
        }
        if (record.tick < -kLastTick || record.tick > kLastTick ||
            (row > 0 && record.tick <= history.back().tick))
            throw damaged();
        history.append(record);
    }
}

} // namespace

void History::append(const Record& record) {
    if (size() == kMostRecords)
        thin();
    if (size() % kPageSize == 0)
        pages_.emplace_back().write().reserve(kPageSize);
    pages_.back().write().push_back(record);
}

void History::thin() {
    History kept;
    for (std::size_t index = 0; index < kMostRecords / 2; index += 2)
        kept.append((*this)[index]);
    kept.pages_.insert(kept.pages_.end(), pages_.begin() + std::ssize(pages_) / 2, pages_.end());
    pages_ = std::move(kept.pages_);
}

void History::shift(Tick ticks) {
    for (auto& page : pages_)
        for (Record& record : page.write())
            record.tick += ticks;
    for (Marker& marker : markers_.write())
        marker.tick += ticks;
}

void History::takeRecordsFrom(const History& other, Tick until) {
    pages_ = other.pages_;
    std::erase_if(pages_, [&](const auto& page) { return page->front().tick > until; });
    if (!empty() && back().tick > until)
        std::erase_if(pages_.back().write(), [&](const Record& record) { return record.tick > until; });
}

void History::mark(const Marker& marker) {
    std::vector<Marker>& markers = markers_.write();
    if (markers.size() == kMostMarkers)
        markers.erase(markers.begin(), markers.begin() + kMostMarkers / 2);
    // Dragging the tax slider is one change.
    if (marker.kind == Marker::Kind::Tax && !markers.empty() && markers.back().kind == marker.kind &&
        markers.back().tick == marker.tick)
        markers.pop_back();
    markers.push_back(marker);
}

void History::unmark(Marker::Kind kind, std::int64_t value) {
    std::vector<Marker>& markers = markers_.write();
    const auto latest = std::find_if(markers.rbegin(), markers.rend(), [&](const Marker& marker) {
        return marker.kind == kind && marker.value == value;
    });
    if (latest != markers.rend())
        markers.erase(std::next(latest).base());
}

std::size_t History::bytesApartFrom(const History& other) const {
    std::size_t bytes = pages_.size() * sizeof(pages_[0]);
    if (!markers_.isSharedWith(other.markers_))
        bytes += markers_->capacity() * sizeof(Marker);
    for (std::size_t i = 0; i < pages_.size(); ++i)
        if (i >= other.pages_.size() || !pages_[i].isSharedWith(other.pages_[i]))
            bytes += pages_[i]->capacity() * sizeof(Record);
    return bytes;
}

void History::archive(Archive& archive) {
    QByteArray records = archive.isReading() ? QByteArray() : packed(*this);
    archive.blob("records", records);
    if (archive.isReading()) {
        pages_.clear();
        unpack(records, *this);
    }
    archive.list("markers", markers_.write(), kMostMarkers, [&](Marker& marker) {
        archive.number("tick", marker.tick, -kLastTick, kLastTick);
        archive.number("kind", marker.kind, Marker::Kind::Disaster, Marker::Kind::Build);
        archive.number("value", marker.value, 0, kMostMoney);
    });
}

} // namespace holm
