#pragma once

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/model/command.h"
#include "core/model/disasters.h"
#include "core/model/game_kind.h"
#include "core/model/measures.h"
#include "core/model/overlay.h"
#include "core/model/parameter.h"
#include "core/model/tool.h"

#include <memory>

class QJsonObject;

namespace holm {

class Simulation;
struct GuideStep;

/// What a rule set is, apart from any city: mostly tables. The tool box, scripts, options, charts and files
/// all follow from it. Each one lives as long as the program, so it can be compared by its address.
struct RuleSet {
    /// As in files and on the command line.
    QString key;
    Text name;

    BuildingKinds buildings;
    /// What can stand on a cell besides buildings. Those of several cells need Rubble, which they can leave.
    std::vector<Cover> covers{Cover::None};
    /// In the order of the tool box.
    std::vector<Tool> tools = toolsOf(buildings);
    std::span<const Overlay> overlays;
    /// The script lines that only these rules have.
    std::span<const Verb> verbs;

    /// Each is null if there is none.
    const Tool* findTool(QAnyStringView key) const;
    const Overlay* findOverlay(QAnyStringView key) const;
    const Overlay* findOverlay(Overlay::Style style) const;
    /// With the buildings.
    std::vector<Cover> allCovers() const;

    int ticksPerYear = 1;
    /// The history has a record each time this many ticks have passed.
    int ticksPerRecord = 1;
    /// At the normal play speed.
    double ticksPerSecond = 1;
    /// With a fraction: 1950.5 is the middle of 1950.
    double (*yearAt)(Tick) = nullptr;
    QString (*dateText)(Tick) = nullptr;
    QString (*moneyText)(Money) = nullptr;

    /// In the order of the charts' legends.
    std::vector<Measure> measures;
    /// In the order of the menu.
    std::vector<DisasterKind> disasters;
    /// The steps of the guided first town, in the order in which they are taught. Null without a guide.
    std::vector<GuideStep> (*guideSteps)(const City&) = nullptr;
    /// The best game that there is, if it is known, for the charts to compare with.
    struct BestGame {
        Text name;
        /// The entry of the Compare menu.
        Text action;
        /// Plays it to its end, on any thread.
        City (*play)() = nullptr;
    } bestGame;

    std::unique_ptr<Simulation> (*makeSimulation)() = nullptr;

    std::span<const Parameter> parameters;
    std::span<const GameKind> games;
    /// Adds its own keys to those of `holm-cli info`. May be null.
    void (*addInfo)(const City&, QJsonObject&) = nullptr;
    /// Works out at once what would take years to follow from a map that came ready built. May be null.
    void (*adoptBuiltMap)(City&) = nullptr;
    /// Whether it is played with letter keys, so that P cannot pause it.
    bool needsLetterKeys = false;
};

} // namespace holm
