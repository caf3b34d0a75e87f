#pragma once

// The lines that edit the map. Each is drawn on a draft, so it can be shown and priced before it is done.

#include "core/edit/stroke.h"
#include "core/model/command.h"
#include "core/model/script_line.h"

namespace holm {

/// A brush or a drag of ground may begin and end this far beyond the largest map.
inline constexpr CellRect kBrushRange = CellRect::square({}, kLargestMapSide).grown(3 * kLargestMapSide);

enum class Portion : std::uint8_t {
    Whole,
    /// Of a brush's path, on a draft that has the rest.
    LastStretch,
};

/// Under any rule set, so that a line is refused for the right reason. Null if none has it.
const Tool* findAnyTool(const QString& key);
bool isEditLine(const ScriptLine& line);
/// Throws Error if the line is wrong. What cannot be built is skipped in the draft.
void draw(Draft& draft, ScriptLine line, Portion portion = Portion::Whole);

/// The line that asks for this.
Command commandOf(const Stroke& stroke);

/// A map as one word, for the lines `paste` and `map`.
QString wordOf(const Map& map);
Map takeMap(ScriptLine& line);
Ground takeGround(ScriptLine& line);
void requireEditMode(const City& city);

} // namespace holm
