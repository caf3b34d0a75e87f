#include "ui/charts/forecast_dialog.h"

#include "core/base/text.h"
#include "ui/toolkit/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace holm::ui::charts {
namespace {

constexpr int kMostYears = 1000;
constexpr int kMostRuns = 1000;
/// A value's box shows a dash here, and is left out.
constexpr int kUnused = -1;

QSpinBox* newCount(const char* objectName, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(1, most);
    box->setValue(value);
    return box;
}

} // namespace

ForecastDialog::ForecastDialog(QWidget* parent)
    : QDialog(parent), form_(new QFormLayout(this)),
      years_(newCount("forecastYears", kMostYears, ForecastRequest().years)),
      runs_(newCount("forecastRuns", kMostRuns, ForecastRequest().runs)), lever_(new QComboBox),
      valueRow_(new QWidget), disasters_(new QCheckBox(Tr::tr("Random disasters"))) {
    setObjectName("forecastDialog");
    setWindowTitle(Tr::tr("Forecast"));
    QLabel* intro = plainLabel(Tr::tr("Plays copies of your city with different luck. The dashed line is the "
                                      "median, and eight runs in ten fall within the band."),
                               kMutedRole);
    lever_->setObjectName("forecastLever");
    lever_->addItem(Tr::tr("Nothing"));
    for (const Lever& lever : levers_)
        lever_->addItem(lever.name);
    disasters_->setObjectName("forecastDisasters");

    auto* row = new QHBoxLayout(valueRow_);
    row->setContentsMargins({});
    for (int number = 1; QSpinBox * &box : values_) {
        box = new QSpinBox;
        box->setObjectName(u"forecastValue%1"_s.arg(number));
        box->setAccessibleName(Tr::tr("Value %1").arg(number++));
        box->setRange(kUnused, 100);
        box->setSpecialValueText(u"–"_s);
        box->setSuffix(QLocale().percent());
        box->setMinimumWidth(box->sizeHint().width());
        row->addWidget(box);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Tr::tr("Start"), QDialogButtonBox::AcceptRole)->setObjectName("startForecast");

    form_->setSizeConstraint(QLayout::SetFixedSize);
    form_->addRow(intro);
    form_->addRow(Tr::tr("Years ahead:"), years_);
    form_->addRow(Tr::tr("Runs:"), runs_);
    form_->addRow(Tr::tr("Vary:"), lever_);
    form_->addRow(Tr::tr("Values:"), valueRow_);
    form_->addRow({}, disasters_);
    form_->addRow(buttons);
    connect(lever_, &QComboBox::currentIndexChanged, this, &ForecastDialog::suggestValues);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { city_.reset(); });
    suggestValues();
}

void ForecastDialog::askAbout(std::shared_ptr<const City> city) {
    city_ = std::move(city);
    const bool isAdjustable = hasLevers(*city_);
    if (!isAdjustable)
        lever_->setCurrentIndex(0);
    for (QWidget* field : std::initializer_list<QWidget*>{lever_, valueRow_, disasters_})
        form_->setRowVisible(field, isAdjustable);
    disasters_->setChecked(hasRandomDisasters(*city_));
    open();
}

const Lever* ForecastDialog::chosenLever() const {
    return lever_->currentIndex() > 0 ? &levers_[lever_->currentIndex() - 1] : nullptr;
}

void ForecastDialog::suggestValues() {
    const Lever* const lever = chosenLever();
    valueRow_->setEnabled(lever != nullptr);
    for (QSpinBox* box : values_) {
        box->setValue(kUnused);
        box->setMaximum(lever ? lever->most : 0);
    }
    if (!lever || !city_)
        return;
    // The present value first, as the others are measured against it; then one to each side, if it fits.
    const int now = lever->read(*city_);
    const int step = lever->step;
    int index = 0;
    for (const int percent : {now, now - step, now + step, now - 2 * step, now + 2 * step})
        if (percent >= 0 && percent <= lever->most && index < 3)
            values_[index++]->setValue(percent);
}

ForecastOrder ForecastDialog::order() const {
    ForecastOrder order{{years_->value(), runs_->value(), {}}};
    const Command disasters = setRandomDisasters(disasters_->isChecked());
    const Lever* const lever = chosenLever();
    for (const QSpinBox* box : values_) {
        if (!lever || box->value() == kUnused)
            continue;
        const QString name = u"%1 %2"_s.arg(lever->name, percentText(box->value() / 100.0));
        if (order.names.contains(name))
            continue;
        order.names += name;
        order.request.policies.push_back({disasters, lever->set(box->value())});
    }
    if (order.names.isEmpty())
        order.request.policies.push_back({disasters});
    return order;
}

} // namespace holm::ui::charts
