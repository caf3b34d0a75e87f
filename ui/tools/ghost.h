#pragma once

#include "ui/document/document.h"
#include "ui/map/map_canvas.h"
#include "ui/tools/map_tool.h"

namespace holm::ui {

/// A command drafted on one moment of the city. It can be made on any thread.
class Ghost {
public:
    Ghost(Snapshot city, const Command& command, Preview::Look look);

    void add(const Command& command, Portion portion);

    const Snapshot& city() const { return city_; }
    const Draft& draft() const { return draft_; }
    /// Why releasing would do nothing; empty if it would work.
    const QString& refusal() const { return refusal_; }
    /// The map to draw in place of the city's, if any.
    std::optional<Map> map() const;
    void paint(const MapCanvas& canvas) const;

private:
    Snapshot city_;
    Draft draft_;
    Preview::Look look_;
    QString refusal_;
    Shape changed_;
    Shape skipped_;
};

} // namespace holm::ui
