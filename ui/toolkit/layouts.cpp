#include "ui/toolkit/layouts.h"

namespace holm::ui {
namespace {

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<LayoutPart> parts, int spacing) {
    box->setSpacing(spacing);
    for (const LayoutPart& part : parts) {
        if (part.widget)
            box->addWidget(part.widget, part.stretch, part.alignment);
        else if (part.layout)
            box->addLayout(part.layout, part.stretch);
        else
            box->addStretch();
    }
    return box;
}

} // namespace

QBoxLayout* hbox(std::initializer_list<LayoutPart> parts, int spacing) {
    return filled(new QHBoxLayout, parts, spacing);
}

QBoxLayout* vbox(std::initializer_list<LayoutPart> parts, int spacing) {
    return filled(new QVBoxLayout, parts, spacing);
}

QWidget* layOut(QWidget* widget, QLayout* layout, const QMargins& margins) {
    layout->setContentsMargins(margins);
    widget->setLayout(layout);
    return widget;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

} // namespace holm::ui
