#include "core/base/text.h"
#include "core/model/parameters.h"
#include "core/script/commands.h"
#include "ui/land/dialogs.h"
#include "ui/land/fields.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/large_number_box.h"
#include "ui/toolkit/parameter_field.h"
#include "ui/workspace/workspace.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMainWindow>

namespace holm::ui {
namespace {

class DetailsDialog : public LandDialog {
public:
    explicit DetailsDialog(Workspace& workspace)
        : LandDialog(&workspace.window(), "detailsDialog", Tr::tr("City Details"), Tr::tr("Apply")),
          document_(workspace.document()) {
        const City& city = document_.city();
        year_->setRange(static_cast<int>(city.rules().yearAt(0)), std::max(kLatestYear, city.year()));
        year_->setValue(city.year());
        funds_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        funds_->setRange(static_cast<double>(std::min<Money>(0, city.funds)),
                         static_cast<double>(kMostMoney));
        funds_->setValue(static_cast<double>(city.funds));

        QFormLayout* form = newForm();
        content->addLayout(form);
        for (QWidget* field : std::initializer_list<QWidget*>{name_, year_, funds_})
            form->addRow(field->accessibleName(), field);
        for (const Parameter& row : city.rules().parameters) {
            if (row.has(Parameter::kInCityDetails)) {
                parameters_.emplace_back(*form, row).setValue(parameterValue(city, row.key));
                shown_.push_back(parameters_.back().value());
            }
        }
        // The rules say what a unit of money is.
        QLabel* worth = plainLabel(city.rules().moneyText(city.funds), kMutedRole);
        form->insertRow(3, QString(), worth);
        connect(funds_, &QDoubleSpinBox::valueChanged, worth, [this, worth](double funds) {
            worth->setText(document_.city().rules().moneyText(static_cast<Money>(funds)));
        });
        name_->setMinimumWidth(240);
        name_->selectAll();
        name_->setFocus();
    }

    void accept() override {
        const City& city = document_.city();
        Command changes;
        if (const QString name = name_->text().trimmed(); name != city.name)
            changes.then(commands::setName(name));
        if (year_->value() != city.year())
            changes.then(Command("year") << year_->value());
        if (const auto funds = static_cast<Money>(funds_->value()); funds != city.funds)
            changes.then(Command("funds") << funds);
        for (std::size_t i = 0; i < parameters_.size(); ++i)
            if (const ParameterField& field = parameters_[i]; field.value() != shown_[i])
                changes.then(commands::setParameter(field.parameter(), field.value()));
        if (changes.isEmpty() || document_.edit(windowTitle(), changes))
            QDialog::accept();
    }

private:
    Document& document_;
    QLineEdit* name_ = newNameField(document_.city().name);
    QSpinBox* year_ = asField(new QSpinBox, "year", Tr::tr("Year"));
    QDoubleSpinBox* funds_ = asField(new LargeNumberBox, "funds", Tr::tr("Funds"));
    std::vector<ParameterField> parameters_;
    /// Their values at first, which a box may have rounded.
    std::vector<double> shown_;
};

} // namespace

void showCityDetails(Workspace& workspace) {
    (new DetailsDialog(workspace))->open();
}

} // namespace holm::ui
