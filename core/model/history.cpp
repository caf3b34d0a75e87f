#include "core/model/history.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/archive.h"
#include "core/model/rule_set.h"

#include <QtEndian>

namespace holm {
namespace {

constexpr qsizetype kWord = 8;
constexpr double kLargestFigure = 1e18;

/// Saved column by column, because like figures side by side compress far better.
struct SavedColumn {
    const Measure* measure = nullptr;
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

void unpack(const QByteArray& ticks, const std::vector<SavedColumn>& columns, const RuleSet& rules,
            History& history) {
    const auto require = [](bool isSound) {
        if (!isSound)
            throw Error(Tr::tr("Its history is damaged."));
    };
    const qsizetype count = ticks.size() / kWord;
    require(count * kWord == ticks.size() && static_cast<std::size_t>(count) <= History::kMostRecords);
    for (const SavedColumn& column : columns)
        require(column.values.size() == ticks.size());
    for (qsizetype row = 0; row < count; ++row) {
        const Tick tick = qFromLittleEndian<qint64>(ticks.data() + row * kWord);
        require(tick >= -kLastTick && tick <= kLastTick && (row == 0 || tick > history.back().tick));
        const std::span<double> record = history.append(tick, rules.measures.size());
        for (const auto& [measure, values] : columns) {
            const auto figure = qFromLittleEndian<double>(values.data() + row * kWord);
            require(std::isnan(figure) || std::abs(figure) <= kLargestFigure);
            record[measure - rules.measures.data()] = figure;
        }
    }
}

} // namespace

QString markerText(const Marker& marker, const RuleSet& rules) {
    if (marker.kind == Marker::Kind::Tax)
        return Tr::tr("Tax set to %1").arg(percentText(static_cast<double>(marker.value) / 100));
    if (marker.kind == Marker::Kind::Build)
        return Tr::tr("Built for %1").arg(rules.moneyText(marker.value));
    return rules.disasters.at(marker.value).name.text();
}

std::span<double> History::append(Tick tick, std::size_t measures) {
    Q_ASSERT(empty() || measures == width_);
    width_ = measures;
    if (size() == kMostRecords)
        thin();
    if (size() % kPageSize == 0) {
        Page& fresh = pages_.emplace_back().write();
        fresh.ticks.reserve(kPageSize);
        fresh.values.reserve(kPageSize * width_);
    }
    Page& page = pages_.back().write();
    page.ticks.push_back(tick);
    page.values.resize(page.values.size() + width_, Record::kUnknown);
    return std::span(page.values).last(width_);
}

void History::thin() {
    History kept;
    for (std::size_t index = 0; index < kMostRecords / 2; index += 2) {
        const Record record = (*this)[index];
        std::ranges::copy(record.values, kept.append(record.tick, width_).begin());
    }
    kept.pages_.insert(kept.pages_.end(), pages_.begin() + std::ssize(pages_) / 2, pages_.end());
    pages_ = std::move(kept.pages_);
}

void History::shift(Tick ticks) {
    for (Shared<Page>& page : pages_)
        for (Tick& tick : page.write().ticks)
            tick += ticks;
    for (Marker& marker : markers_.write())
        marker.tick += ticks;
}

void History::takeRecordsFrom(const History& other, Tick until) {
    width_ = other.width_;
    pages_ = other.pages_;
    std::erase_if(pages_, [&](const Shared<Page>& page) { return page->ticks.front() > until; });
    if (empty() || back().tick <= until)
        return;
    Page& last = pages_.back().write();
    std::erase_if(last.ticks, [&](Tick tick) { return tick > until; });
    last.values.resize(last.ticks.size() * width_);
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
            bytes +=
                pages_[i]->ticks.capacity() * sizeof(Tick) + pages_[i]->values.capacity() * sizeof(double);
    return bytes;
}

void History::archive(Archive& archive, const RuleSet& rules) {
    QByteArray ticks = packed(*this, [](const Record& record) { return qint64{record.tick}; });
    std::vector<SavedColumn> columns;
    for (std::size_t index = 0; index < rules.measures.size() && !empty(); ++index)
        if (const Measure& measure = rules.measures[index]; measure.isKept)
            columns.push_back({&measure, packed(*this, [=](const Record& record) { return record[index]; })});
    archive.blob("ticks", ticks);
    archive.list("measures", columns, rules.measures.size(), [&](SavedColumn& column) {
        archive.row("key", column.measure, rules.measures);
        archive.blob("values", column.values);
    });
    if (archive.isReading()) {
        pages_.clear();
        unpack(ticks, columns, rules, *this);
    }
    archive.list("markers", markers_.write(), kMostMarkers, [&](Marker& marker) {
        archive.number("tick", marker.tick, -kLastTick, kLastTick);
        archive.number("kind", marker.kind, Marker::Kind::Disaster, Marker::Kind::Build);
        if (marker.kind != Marker::Kind::Disaster)
            return archive.number("value", marker.value, 0, kMostMoney);
        const DisasterKind* disaster = archive.isReading() ? nullptr : &rules.disasters.at(marker.value);
        archive.row("disaster", disaster, rules.disasters);
        marker.value = disaster - rules.disasters.data();
    });
}

} // namespace holm
