#include "core/model/history.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/archive.h"
#include "core/model/measures.h"

#include <QtEndian>

namespace holm {
namespace {

constexpr qsizetype kWord = 8;
constexpr double kLargestFigure = 1e18;

/// Saved column by column, because like figures side by side compress far better.
struct SavedColumn {
    Measure measure{};
    QByteArray values;
};

template <typename Figure>
QByteArray packed(const History& history, Figure figureOf) {
    QByteArray bytes(static_cast<qsizetype>(history.size()) * kWord, Qt::Uninitialized);
    char* const out = bytes.data();
    for (std::size_t row = 0; row < history.size(); ++row)
        qToLittleEndian(figureOf(history[row]), out + row * kWord);
    return bytes;
}

void unpack(const QByteArray& ticks, const std::vector<SavedColumn>& columns, History& history) {
    const auto require = [](bool isSound) {
        if (!isSound)
            throw Error(Tr::tr("Its history is damaged."));
    };
    const qsizetype count = ticks.size() / kWord;
    require(count * kWord == ticks.size() && static_cast<std::size_t>(count) <= History::kMostRecords);
    for (const SavedColumn& column : columns)
        require(column.values.size() == ticks.size());
    for (qsizetype row = 0; row < count; ++row) {
        Record record{qFromLittleEndian<qint64>(ticks.data() + row * kWord)};
        for (const auto& [measure, values] : columns) {
            record[measure] = qFromLittleEndian<double>(values.data() + row * kWord);
            require(!record.knows(measure) || std::abs(record[measure]) <= kLargestFigure);
        }
        require(record.tick >= -kLastTick && record.tick <= kLastTick &&
                (row == 0 || record.tick > history.back().tick));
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

std::size_t History::bytesApartFrom(const History& other) const {
    std::size_t bytes = pages_.size() * sizeof(pages_[0]);
    if (!markers_.isSharedWith(other.markers_))
        bytes += markers_->capacity() * sizeof(Marker);
    for (std::size_t i = 0; i < pages_.size(); ++i)
        if (i >= other.pages_.size() || !pages_[i].isSharedWith(other.pages_[i]))
            bytes += pages_[i]->capacity() * sizeof(Record);
    return bytes;
}

void History::archive(Archive& archive, const std::vector<Measure>& measures) {
    QByteArray ticks = packed(*this, [](const Record& record) { return qint64{record.tick}; });
    std::vector<SavedColumn> columns;
    for (const Measure measure : empty() ? std::vector<Measure>() : measures)
        columns.push_back({measure, packed(*this, [=](const Record& record) { return record[measure]; })});
    archive.blob("ticks", ticks);
    archive.list("measures", columns, measures.size(), [&](SavedColumn& column) {
        archive.choice("key", column.measure, measures);
        archive.blob("values", column.values);
    });
    if (archive.isReading()) {
        pages_.clear();
        unpack(ticks, columns, *this);
    }
    archive.list("markers", markers_.write(), kMostMarkers, [&](Marker& marker) {
        archive.number("tick", marker.tick, -kLastTick, kLastTick);
        archive.number("kind", marker.kind, Marker::Kind::Disaster, Marker::Kind::Build);
        archive.number("value", marker.value, 0, kMostMoney);
    });
}

} // namespace holm
