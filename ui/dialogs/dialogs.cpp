#include "ui/dialogs/dialogs.h"

#include "ui/toolkit/layouts.h"
#include "ui/toolkit/screen_room.h"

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

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    // Enter belongs to the search fields.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    layOut(dialog, vbox({{content, 1}, buttons}, 12), {16, 16, 16, 14});
    if (size.isValid())
        dialog->resize(size.boundedTo(roomFor(*dialog)));
    return dialog;
}

} // namespace holm::ui
