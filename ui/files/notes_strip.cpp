#include "ui/files/notes_strip.h"

#include "core/base/text.h"
#include "ui/render/icons.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace holm::ui {
namespace {

QLabel* plainLabel(const char* objectName) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace

NotesStrip::NotesStrip() : heading_(plainLabel("fileNotesHeading")), notes_(plainLabel("fileNotes")) {
    setObjectName("fileNotesStrip");
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    QFont strong;
    strong.setWeight(QFont::DemiBold);
    heading_->setFont(strong);

    auto* close = new QToolButton;
    close->setObjectName("closeFileNotes");
    close->setIcon(render::icon(u"close"_s));
    close->setAutoRaise(true);
    close->setToolTip(Tr::tr("Close"));
    close->setAccessibleName(close->toolTip());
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
