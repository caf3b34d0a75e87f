#include "ui/land/fields.h"

#include "core/base/text.h"
#include "core/model/city.h"
#include "core/terrain/settings.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/named.h"
#include "ui/toolkit/screen_room.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShowEvent>
#include <QSpinBox>

namespace holm::ui {

LandDialog::LandDialog(QWidget* parent, const char* objectName, const QString& title,
                       const QString& acceptText)
    : QDialog(parent), content(hbox({}, 16)) {
    setObjectName(objectName);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    acceptButton = named(buttons->addButton(acceptText, QDialogButtonBox::AcceptRole), "accept");

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    layOut(this, vbox({{content, 1}, buttons}, 14), {18, 18, 18, 14});
    // Only now that the button is in the dialog does this count.
    acceptButton->setDefault(true);
}

void LandDialog::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        resize(sizeHint().boundedTo(roomFor(*this)));
    QDialog::showEvent(event);
}

QFormLayout* newForm() {
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(8);
    return form;
}

QString mapSizeText(MapSize size) {
    return u"%1 × %2"_s.arg(size.width).arg(size.height);
}

QString lossText(terrain::Loss loss) {
    QStringList lines;
    if (loss.buildings > 0)
        lines += regrouped(Tr::tr("%Ln building(s)", nullptr, loss.buildings));
    if (loss.networkCells > 0)
        lines += regrouped(Tr::tr("%Ln cell(s) of road, rail or wire", nullptr, loss.networkCells));
    if (loss.land > 0)
        lines += regrouped(Tr::tr("%Ln cell(s) of land", nullptr, loss.land));
    return lines.join(u'\n');
}

QLineEdit* newNameField(const QString& name) {
    auto* field = asField(new QLineEdit(name), "name", Tr::tr("Name"));
    field->setMaxLength(City::kLongestName);
    return field;
}

SizeField::SizeField(MapSize size)
    : width_(asField(new QSpinBox, "width", Tr::tr("Width"))),
      height_(asField(new QSpinBox, "height", Tr::tr("Height"))) {
    layOut(this, hbox({{width_, 1}, new QLabel(u"×"_s), {height_, 1}}));
    setFocusProxy(width_);
    for (QSpinBox* side : {width_, height_}) {
        side->setRange(terrain::kSmallestSide, kLargestMapSide);
        side->setCorrectionMode(QSpinBox::CorrectToNearestValue);
        connect(side, &QSpinBox::valueChanged, this, &SizeField::changed);
    }
    setMapSize(size);
}

MapSize SizeField::mapSize() const {
    return {width_->value(), height_->value()};
}

void SizeField::setMapSize(MapSize size) {
    {
        const QSignalBlocker oneChange(this);
        width_->setValue(size.width);
        height_->setValue(size.height);
    }
    emit changed();
}

} // namespace holm::ui
