#pragma once

#include <QBoxLayout>
#include <QScrollArea>

namespace holm::ui {

/// A widget or a layout, with its share of the spare room.
struct LayoutPart {
    LayoutPart() = default;
    LayoutPart(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {})
        : widget(widget), stretch(stretch), alignment(alignment) {}
    LayoutPart(QLayout* layout, int stretch = 0) : layout(layout), stretch(stretch) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
    Qt::Alignment alignment;
};
/// Empty room that takes what the other parts leave.
inline constexpr LayoutPart kStretch{};

/// Without a spacing, they have that of the layout around them.
QBoxLayout* hbox(std::initializer_list<LayoutPart> parts, int spacing = -1);
QBoxLayout* vbox(std::initializer_list<LayoutPart> parts, int spacing = -1);

/// Gives `widget` this layout, and returns the widget.
QWidget* layOut(QWidget* widget, QLayout* layout, const QMargins& margins = {});

/// Wraps `content` so that it scrolls when it is too tall.
QScrollArea* scrolling(QWidget* content);

} // namespace holm::ui
