#pragma once

#include "core/base/shared.h"
#include "core/model/units.h"

#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

namespace holm {

class Archive;

/// What a history can hold; Rules::measures() says which ones a rule set fills in.
/// Each has a row in measure_table.cpp.
/// Files name a measure by its key, and never by its number.
enum class Measure : std::uint8_t {
    Population,
    Residents,
    CommercialJobs,
    IndustrialJobs,
    Taxes,
    TransportSpending,
    PoliceSpending,
    FireSpending,
    CashFlow,
    Funds,
    TownTaxes,
    TownFunds,
    ResidentialShare,
    CommercialShare,
    IndustrialShare,
    ResidentialDemand,
    CommercialDemand,
    IndustrialDemand,
    JobBalance,
    ResidentialWeightShare,
    CommercialWeightShare,
    IndustrialWeightShare,
    PowerWeightShare,
    TownImbalance,
    Crime,
    Pollution,
    LandValue,
    Traffic,
    Score,
};
inline constexpr int kMeasureCount = static_cast<int>(Measure::Score) + 1;

/// A city's figures at one tick. One that is not known, as in an imported history, is NaN.
struct Record {
    Tick tick = 0;
    std::array<double, kMeasureCount> values = unknownValues();

    double& operator[](Measure measure) { return values[static_cast<int>(measure)]; }
    double operator[](Measure measure) const { return values[static_cast<int>(measure)]; }
    bool knows(Measure measure) const { return !std::isnan((*this)[measure]); }

private:
    static constexpr std::array<double, kMeasureCount> unknownValues() {
        std::array<double, kMeasureCount> all{};
        all.fill(std::numeric_limits<double>::quiet_NaN());
        return all;
    }
};

/// Something that happened, for the charts to point out.
struct Marker {
    enum class Kind : std::uint8_t { Disaster, Tax, Build };

    Tick tick = 0;
    Kind kind = Kind::Build;
    /// The classic::Disaster, the new tax rate, or the cost.
    std::int64_t value = 0;

    friend bool operator==(const Marker&, const Marker&) = default;
};

/// A city's past, oldest first. Copies share their memory.
class History {
public:
    /// Some 21,000 years of months. Past that, every second record of the older half is dropped.
    static constexpr std::size_t kMostRecords = std::size_t{1} << 18;
    /// Past this, the older half is dropped.
    static constexpr std::size_t kMostMarkers = 4096;

    std::size_t size() const {
        return pages_.empty() ? 0 : (pages_.size() - 1) * kPageSize + pages_.back()->size();
    }
    bool empty() const { return pages_.empty(); }
    const Record& operator[](std::size_t index) const {
        return (*pages_[index / kPageSize])[index % kPageSize];
    }
    const Record& back() const { return pages_.back()->back(); }

    /// Ticks must rise from one record to the next.
    void append(const Record& record);
    /// Moves the whole past in time, for when the city's date is set.
    void shift(Tick ticks);
    /// Replaces the records by those of `other` up to a tick. The markers stay.
    void takeRecordsFrom(const History& other, Tick until);

    std::span<const Marker> markers() const { return *markers_; }
    void mark(const Marker& marker);

    /// The memory that this history holds and does not share with `other`.
    std::size_t bytesApartFrom(const History& other) const;
    /// `measures` are those of the city's rules.
    void archive(Archive& archive, const std::vector<Measure>& measures);

private:
    static constexpr std::size_t kPageSize = 256;

    void thin();

    std::vector<Shared<std::vector<Record>>> pages_;
    Shared<std::vector<Marker>> markers_;
};

} // namespace holm
