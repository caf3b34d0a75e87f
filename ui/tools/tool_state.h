#pragma once

#include "core/edit/shape.h"
#include "core/model/tool.h"
#include "core/terrain/brushes.h"

#include <QObject>

#include <variant>

namespace holm::ui {

/// The tools that belong to the window and not to a rule set.
enum class Utility : std::uint8_t { Inspect, Select, Eyedropper, Paste, River, Grow, Smooth };

/// One of those, or the key of a rule set's tool.
using ToolId = std::variant<Utility, QString>;

/// How a ground is painted.
enum class PaintShape : std::uint8_t { Brush, Line, Rectangle, Ellipse, Fill };

struct ToolOptions {
    PaintShape shape = PaintShape::Brush;
    int brushWidth = 5;
    int riverWidth = 3;
    bool isSquare = false;
    bool scatters = false;
    bool addsStreets = false;

    Brush brush() const { return {brushWidth, !isSquare}; }
};

/// What the tool box, the menus and the tools agree on. The options are kept in the settings.
class ToolState : public QObject {
    Q_OBJECT

public:
    explicit ToolState(QObject* parent);

    const ToolId& tool() const { return tool_; }
    bool holds(const ToolId& tool) const { return tool_ == tool; }
    void setTool(const ToolId& tool);

    const ToolOptions& options() const { return options_; }
    template <typename T>
    void setOption(T ToolOptions::*option, T value) {
        options_.*option = value;
        saveOptions();
    }
    /// The width of the brush or of the river, whichever the tool uses.
    int width() const { return holds(Utility::River) ? options_.riverWidth : options_.brushWidth; }
    int widest() const { return holds(Utility::River) ? terrain::kWidestRiver : Brush::kWidest; }
    void setWidth(int width);

    /// Empty if nothing is selected. It lasts as long as the Select tool is in hand.
    CellRect selection() const { return selection_; }
    void select(CellRect area);

    const std::optional<Map>& clipboard() const { return clipboard_; }
    /// As a script has it. It is kept, because a ghost needs it at every move.
    const QString& clipboardWord() const { return clipboardWord_; }
    void setClipboard(Map piece);

signals:
    /// Comes before changed().
    void toolChanged();
    /// Anything at all.
    void changed();

private:
    void saveOptions();

    ToolId tool_ = Utility::Inspect;
    ToolOptions options_;
    CellRect selection_;
    std::optional<Map> clipboard_;
    QString clipboardWord_;
};

} // namespace holm::ui
