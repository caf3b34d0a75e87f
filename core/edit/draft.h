#pragma once

#include "core/model/change_set.h"
#include "core/model/city.h"

namespace holm {

/// A gesture being worked out on a private copy of a city's map. Its map is what the ghost shows.
/// The city must outlive it.
class Draft {
public:
    explicit Draft(const City& city);

    const City& city() const { return *city_; }
    const Map& map() const { return map_; }
    bool isFree() const { return city_->mode == Mode::Edit; }
    Money cost() const { return cost_; }
    /// The smallest rectangle around all that was set.
    CellRect touched() const { return touched_; }
    /// The lots and cells that had to be left out, and the reason for the first.
    std::span<const CellRect> skipped() const { return skipped_; }
    const QString& skipReason() const { return skipReason_; }

    /// The city's own tool with the key of this one. If it has none now, skips `area` with that reason.
    const Tool* findTool(const Tool& wanted, CellRect area);

    void set(CellPos pos, Cell cell);
    void charge(Money price) { cost_ += isFree() ? 0 : price; }
    /// For bulldozing a cell, or clearing one while building: the price of the city's own bulldozer.
    void chargeClearing() { charge(clearingPrice_); }
    /// `reason` is only called for the first, so that a large drag does not spend its time on words.
    template <typename Reason>
    void skip(CellRect area, Reason reason) {
        if (skipped_.empty())
            skipReason_ = reason();
        skipped_.push_back(area);
    }

    /// Starts the next gesture, once changes() are on the city's map. Cheaper than a new draft.
    void restart();

    /// It is refused if it costs too much, or if all of it had to be left out.
    ChangeSet changes() const;

private:
    const City* city_;
    Map map_;
    Money clearingPrice_ = 0;
    Money cost_ = 0;
    CellRect touched_;
    std::vector<CellRect> skipped_;
    QString skipReason_;
};

/// Throws Error, and changes nothing, if they are refused.
void applyChanges(City& city, const ChangeSet& changes);

} // namespace holm
