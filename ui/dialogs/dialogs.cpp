#include "ui/dialogs/dialogs.h"

#include "ui/toolkit/screen_room.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace holm::ui {

QDialog* makeDialog(QWidget* parent, const QString& objectName, const QString& title, QWidget* content,
                    QSize size) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(objectName);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(16, 16, 16, 14);
    column->setSpacing(12);
    column->addWidget(content, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    // Enter belongs to the search fields.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    column->addWidget(buttons);
    if (size.isValid())
        dialog->resize(size.boundedTo(roomFor(*dialog)));
    return dialog;
}

} // namespace holm::ui
