#pragma once

// What a rule set tells the views about a city, in terms that do not depend on the rule set.

#include "core/base/units.h"
#include "core/map/building_kind.h"
#include "core/model/overlay.h"

#include <QString>

#include <optional>
#include <vector>

namespace holm {

/// One bar of the gauge in the top bar.
struct GaugeBar {
    /// The kind of building that it stands for.
    const BuildingKind* kind = nullptr;
    /// Classic: demand, from -1 to 1. Town: the kind's share of the weight, from 0 to 1.
    double value = 0;
    /// The value to aim for, where there is one.
    std::optional<double> target;
    bool capped = false;
    QString explanation;
};

/// An entry of the advice feed.
struct Notice {
    enum class Tone : std::uint8_t { Good, Advice, Alarm };

    /// Rises by one with each notice that a city gives.
    std::int64_t serial = 0;
    Tick tick = 0;
    Tone tone = Tone::Advice;
    QString text;
    std::optional<CellPos> place;
    /// The overlay that explains it.
    const Overlay* overlay = nullptr;
};

/// Something of the model that is on the map but is not a cell.
struct Actor {
    enum class Kind : std::uint8_t { Tornado, Monster, Earthquake, Explosion, Cursor };

    Kind kind = Kind::Tornado;
    CellPos pos;
    /// Where it was a tick ago.
    CellPos from;
};

/// Why a building does not do as well as it could, the most pressing first.
enum class Trouble : std::uint8_t {
    None,
    Hazard,
    NoPower,
    NoCapacity,
    NoRoad,
    TripsFail,
    Polluted,
    CheapLand,
    DemandCapped,
    NoDemand,
    Sparse,
};

QString nameOf(Trouble trouble);

struct TroubledBuilding {
    CellPos anchor;
    Trouble trouble = Trouble::None;
};

/// How far a station's cover would go, in the colours of its overlay.
struct Reach {
    const Overlay* overlay = nullptr;
    OverlayField field;
};

/// The inspector's answer for one cell.
struct Inspection {
    struct Fact {
        QString label;
        QString value;
    };
    struct Term {
        QString label;
        int value = 0;
    };
    /// A figure, and the terms that add up to it.
    struct Sum {
        QString label;
        int total = 0;
        std::vector<Term> terms;
    };
    /// The chances of going up and down a level in one tick.
    struct Odds {
        double grow = 0;
        double decline = 0;
    };

    QString title;
    CellRect area;
    Trouble trouble = Trouble::None;
    /// How it is doing and why, in a sentence; and what to do about it.
    QString verdict;
    QString remedy;
    std::optional<Odds> odds;
    std::vector<Fact> facts;
    std::vector<Sum> sums;
    /// Cells to draw on the map: the roads that trips can reach, or the gap in a power line.
    std::vector<CellPos> highlights;
    /// Where the remedy applies, if not here.
    std::optional<CellPos> place;
    const Overlay* overlay = nullptr;
};

} // namespace holm
