#include "ui/charts/forecast_dialog.h"

#include "core/base/text.h"
#include "core/model/parameters.h"
#include "core/script/commands.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/named.h"
#include "ui/toolkit/parameter_field.h"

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

QSpinBox* newCount(const char* objectName, int most, int value) {
    auto* box = named(new QSpinBox, objectName);
    box->setRange(1, most);
    box->setValue(value);
    return box;
}

} // namespace

ForecastDialog::ForecastDialog(QWidget* parent)
    : QDialog(parent), form_(new QFormLayout(this)),
      years_(newCount("forecastYears", kMostYears, ForecastRequest().years)),
      runs_(newCount("forecastRuns", kMostRuns, ForecastRequest().runs)), parameter_(new QComboBox),
      valueRow_(new QWidget), disasters_(new QCheckBox(Tr::tr("Random disasters"))) {
    setObjectName("forecastDialog");
    setWindowTitle(Tr::tr("Forecast"));
    QLabel* intro = plainLabel(Tr::tr("Plays copies of your city with different luck. The dashed line is the "
                                      "median, and eight runs in ten fall within the band."),
                               kMutedRole);
    parameter_->setObjectName("forecastParameter");
    disasters_->setObjectName("forecastDisasters");

    auto* row = new QHBoxLayout(valueRow_);
    row->setContentsMargins({});
    for (int number = 1; QDoubleSpinBox * &box : values_) {
        box = new QDoubleSpinBox;
        box->setObjectName(u"forecastValue%1"_s.arg(number));
        box->setAccessibleName(Tr::tr("Value %1").arg(number++));
        fitToRange(*box, range::percent(0, 100, 0));
        // At its minimum a box shows a dash, and is left out.
        box->setSpecialValueText(u"–"_s);
        box->setMinimumWidth(box->sizeHint().width());
        row->addWidget(box);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Tr::tr("Start"), QDialogButtonBox::AcceptRole)->setObjectName("startForecast");

    form_->setSizeConstraint(QLayout::SetFixedSize);
    form_->addRow(intro);
    form_->addRow(Tr::tr("Years ahead:"), years_);
    form_->addRow(Tr::tr("Runs:"), runs_);
    form_->addRow(Tr::tr("Vary:"), parameter_);
    form_->addRow(Tr::tr("Values:"), valueRow_);
    form_->addRow({}, disasters_);
    form_->addRow(buttons);
    connect(parameter_, &QComboBox::currentIndexChanged, this, &ForecastDialog::suggestValues);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { city_.reset(); });
    suggestValues();
}

void ForecastDialog::askAbout(std::shared_ptr<const City> city) {
    city_ = std::move(city);
    offerParametersOf(city_->rules());
    form_->setRowVisible(parameter_, !parameters_.empty());
    form_->setRowVisible(valueRow_, !parameters_.empty());
    form_->setRowVisible(disasters_, findParameter(city_->rules(), kRandomDisasters) != nullptr);
    disasters_->setChecked(hasRandomDisasters(*city_));
    open();
}

void ForecastDialog::offerParametersOf(const RuleSet& rules) {
    std::vector<const Parameter*> numbers;
    for (const Parameter& row : rules.parameters)
        if (row.range.choices.empty())
            numbers.push_back(&row);
    if (numbers == parameters_)
        return;
    parameter_->clear();
    parameters_ = std::move(numbers);
    parameter_->addItem(Tr::tr("Nothing"));
    for (const Parameter* row : parameters_)
        parameter_->addItem(row->name.text());
}

const Parameter* ForecastDialog::varied() const {
    return parameter_->currentIndex() > 0 ? parameters_[parameter_->currentIndex() - 1] : nullptr;
}

void ForecastDialog::suggestValues() {
    const Parameter* const row = varied();
    valueRow_->setEnabled(row != nullptr);
    for (QDoubleSpinBox* box : values_) {
        if (row) {
            fitToRange(*box, row->range);
            box->setMinimum(row->range.least - std::pow(10, -box->decimals()));
        }
        box->setValue(box->minimum());
    }
    if (!row || !city_)
        return;
    // The present value first, as the others are measured against it; then one to each side, if it fits.
    const double now = parameterValue(*city_, row->key);
    const double quarter = (row->range.most - row->range.least) / 4;
    const double step = row->extras.step > 0                            ? row->extras.step
                        : row->range.kind == ParameterRange::Kind::Real ? quarter
                                                                        : std::ceil(quarter);
    int index = 0;
    for (const double value : {now, now - step, now + step, now - 2 * step, now + 2 * step})
        if (row->range.contains(value) && index < 3)
            values_[index++]->setValue(value);
}

ForecastOrder ForecastDialog::order() const {
    ForecastOrder order{{years_->value(), runs_->value(), {}}};
    Command common;
    if (!disasters_->isHidden())
        common.then(commands::setRandomDisasters(disasters_->isChecked()));
    const Parameter* const row = varied();
    for (const QDoubleSpinBox* box : values_) {
        if (!row || box->value() == box->minimum())
            continue;
        const QString name = u"%1 %2"_s.arg(row->name.text(), row->textOf(box->value()));
        if (order.names.contains(name))
            continue;
        order.names += name;
        order.request.policies.emplace_back(common).then(commands::setParameter(*row, box->value()));
    }
    if (order.names.isEmpty())
        order.request.policies.push_back(common);
    return order;
}

} // namespace holm::ui::charts
