#pragma once

#include "core/rules/town/solver.h"

#include <QDate>

class QSettings;

namespace holm::town {

struct Fame {
    enum class Source : std::uint8_t { Local, Published, Solver };

    QString name;
    Population score = 0;
    Input input = Input::Keyboard;
    Source source = Source::Local;
    /// Of a local game.
    QDate date;

    friend bool operator==(const Fame&, const Fame&) = default;
};

/// How the game has been played so far.
Input inputOf(const City& city);
/// Why the game could not enter the hall of fame if it ended now; empty if it could.
QString whyNotFamous(const City& city);

/// The best games played on this computer.
class HallOfFame {
public:
    /// For each of keyboard and mouse.
    static constexpr int kPlaces = 5;
    static constexpr int kLongestName = 30;

    explicit HallOfFame(QSettings& settings);

    /// Enters a finished game, under the name that was last given. Nothing if it earns no place.
    std::optional<Fame> enter(const City& city);
    /// Returns the entry as it now is.
    Fame rename(const Fame& entry, const QString& name);

    /// With the two published scores, and the solver's plans for the original game. The highest first.
    std::vector<Fame> table(std::span<const Solution> optima) const;

private:
    void save() const;

    QSettings& settings_;
    std::vector<Fame> local_;
};

} // namespace holm::town
