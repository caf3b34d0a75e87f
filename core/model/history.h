#pragma once

#include "core/base/shared.h"
#include "core/base/units.h"

#include <QString>

#include <cmath>
#include <limits>
#include <span>
#include <vector>

namespace holm {

class Archive;
struct RuleSet;

/// A city's figures at one tick: one for each measure of its rule set, by measureIndex(). It looks into
/// a History, and is valid until that changes.
struct Record {
    static constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

    Tick tick = 0;
    std::span<const double> values;

    double operator[](std::size_t measure) const {
        return measure < values.size() ? values[measure] : kUnknown;
    }
    /// An imported history, for one, lacks some figures.
    bool knows(std::size_t measure) const { return !std::isnan((*this)[measure]); }
};

/// Something that happened, for the charts to point out.
struct Marker {
    enum class Kind : std::uint8_t { Disaster, Tax, Build };

    Tick tick = 0;
    Kind kind = Kind::Build;
    /// The disaster's place in the rule set's table, the new tax rate, or the cost.
    std::int64_t value = 0;

    friend bool operator==(const Marker&, const Marker&) = default;
};

QString markerText(const Marker& marker, const RuleSet& rules);

/// A city's past, oldest first. Copies share their memory.
class History {
public:
    /// Some 21,000 years of months. Past that, every second record of the older half is dropped.
    static constexpr std::size_t kMostRecords = std::size_t{1} << 18;
    /// Past this, the older half is dropped.
    static constexpr std::size_t kMostMarkers = 4096;

    std::size_t size() const {
        return pages_.empty() ? 0 : (pages_.size() - 1) * kPageSize + pages_.back()->ticks.size();
    }
    bool empty() const { return pages_.empty(); }
    Record operator[](std::size_t index) const {
        const Page& page = *pages_[index / kPageSize];
        return {page.ticks[index % kPageSize], {page.values.data() + index % kPageSize * width_, width_}};
    }
    Record back() const { return (*this)[size() - 1]; }

    /// Adds a record, and returns its values to be filled in: they are unknown at first. Ticks must rise
    /// from one record to the next, and `measures` must be the same for all.
    std::span<double> append(Tick tick, std::size_t measures);
    /// Moves the whole past in time, for when the city's date is set.
    void shift(Tick ticks);
    /// Replaces the records by those of `other` up to a tick. The markers stay.
    void takeRecordsFrom(const History& other, Tick until);

    std::span<const Marker> markers() const { return *markers_; }
    void mark(const Marker& marker);

    /// The memory that this history holds and does not share with `other`.
    std::size_t bytesApartFrom(const History& other) const;
    void archive(Archive& archive, const RuleSet& rules);

private:
    static constexpr std::size_t kPageSize = 256;

    struct Page {
        std::vector<Tick> ticks;
        /// Record by record.
        std::vector<double> values;
    };

    void thin();

    /// How many values a record has.
    std::size_t width_ = 0;
    std::vector<Shared<Page>> pages_;
    Shared<std::vector<Marker>> markers_;
};

} // namespace holm
