#include "ui/files/notes_strip.h"

#include "core/base/text.h"
#include "ui/toolkit/buttons.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/named.h"

#include <QGridLayout>

namespace holm::ui {

NotesStrip::NotesStrip()
    : heading_(named(plainLabel(), "fileNotesHeading")), notes_(named(plainLabel(), "fileNotes")) {
    setObjectName("fileNotesStrip");
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    QFont strong;
    strong.setWeight(QFont::DemiBold);
    heading_->setFont(strong);

    QToolButton* close = iconButton("closeFileNotes", u"close"_s, Tr::tr("Close"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 6, 6, 8);
    grid->setVerticalSpacing(2);
    grid->addWidget(heading_, 0, 0);
    grid->addWidget(notes_, 1, 0);
    grid->addWidget(close, 0, 1, 2, 1);
    hide();
}

void NotesStrip::showNotes(const QString& heading, const QStringList& notes) {
    heading_->setText(heading);
    notes_->setText(notes.join(u' '));
    show();
}

} // namespace holm::ui
