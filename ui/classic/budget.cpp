#include "core/rules/classic/budget.h"

#include "core/base/text.h"
#include "core/model/parameters.h"
#include "core/script/commands.h"
#include "ui/classic/classic.h"
#include "ui/panels/figure_table.h"
#include "ui/panels/panels.h"
#include "ui/toolkit/callout.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/workspace/throttle.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QGridLayout>
#include <QSettings>
#include <QSlider>
#include <QWheelEvent>

#include <numeric>

namespace holm::ui {
namespace {

using namespace classic;
using Row = FigureTable::Row;

const auto kPauseKey = u"game/pauseAtBudget"_s;
constexpr std::array kServices{kTransport, kFireService, kPoliceService};

/// A parameter, with a name and its figure on the row of a grid.
class ParameterSlider : public QSlider {
public:
    ParameterSlider(QGridLayout& grid, const Parameter& parameter, const QString& name)
        : QSlider(Qt::Horizontal), parameter_(parameter) {
        setObjectName(parameter.key);
        setAccessibleName(name);
        setToolTip(parameter.description.text());
        setRange(static_cast<int>(parameter.range.least), static_cast<int>(parameter.range.most));
        setPageStep(maximum() / 10);
        setFocusPolicy(Qt::StrongFocus);
        figure_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        figure_->setFixedWidth(figure_->fontMetrics().horizontalAdvance(percentText(1)) + 2);
        const int row = grid.rowCount();
        grid.addWidget(new QLabel(name), row, 0);
        grid.addWidget(this, row, 1);
        grid.addWidget(figure_, row, 2);
    }

    /// Shows the city's value, without ordering it anew.
    void follow(const City& city) {
        const double value = parameterValue(city, parameter_.key);
        const QSignalBlocker blocker(this);
        setValue(static_cast<int>(value));
        figure_->setText(parameter_.textOf(value));
    }

    Command command() const { return commands::setParameter(parameter_, value()); }

    /// Whether the same drag, or held key, has already changed the value. From now on it has.
    bool continueGesture() { return std::exchange(isInGesture_, true); }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Wheel ||
            (event->type() == QEvent::KeyPress && !static_cast<QKeyEvent*>(event)->isAutoRepeat()))
            isInGesture_ = false;
        // Home is also the map's shortcut.
        if (event->type() == QEvent::ShortcutOverride &&
            static_cast<QKeyEvent*>(event)->key() == Qt::Key_Home)
            event->accept();
        return QSlider::event(event);
    }

    /// Scrolling the panel must not change the tax on the way.
    void wheelEvent(QWheelEvent* event) override {
        if (hasFocus())
            QSlider::wheelEvent(event);
        else
            event->ignore();
    }

private:
    const Parameter& parameter_;
    QLabel* figure_ = headingLabel();
    bool isInGesture_ = false;
};

std::vector<Row> rowsOf(const RuleSet& rules, const Statement& last, const Statement& next) {
    const auto both = [&](auto amount) {
        return QStringList{rules.moneyText(amount(last)), rules.moneyText(amount(next))};
    };
    std::vector<Row> rows{{{}, {Tr::tr("Last year"), Tr::tr("Estimate")}, Row::Kind::Caption},
                          {Tr::tr("Taxes"), both([](const Statement& year) { return year.taxes; })}};
    for (const Service service : kServices)
        rows.push_back({nameOf(service), both([=](const Statement& year) { return -year.paid[service]; })});
    rows.push_back(
        {Tr::tr("Cash flow"), both([](const Statement& year) { return year.cashFlow(); }), Row::Kind::Total});
    const auto unpaid = [](const Statement& year) {
        return std::accumulate(year.requested.begin(), year.requested.end(), -year.spending());
    };
    if (unpaid(last) > 0 || unpaid(next) > 0)
        rows.push_back({Tr::tr("Left unpaid"), both(unpaid), {}, kBadRole});
    return rows;
}

class BudgetPanel : public QWidget {
public:
    explicit BudgetPanel(Document& document) : document_(document) {
        auto* sliders = new QGridLayout;
        sliders->setSpacing(8);
        addSlider(*sliders, "tax", Tr::tr("Tax rate"));
        QLabel* heading = headingLabel(Tr::tr("Funding"));
        heading->setContentsMargins(0, 8, 0, 0);
        sliders->addWidget(heading, sliders->rowCount(), 0, 1, -1);
        addSlider(*sliders, "transport_funding", nameOf(kTransport));
        addSlider(*sliders, "fire_funding", nameOf(kFireService));
        addSlider(*sliders, "police_funding", nameOf(kPoliceService));

        QBoxLayout* column = vbox({sliders, warning_}, kPanelSpacing);
        layOut(this, column, kPanelMargins);
        column->addSpacing(4);
        column->addWidget(accounts_);
        column->addSpacing(4);
        column->addWidget(makePauseBox());
        column->addStretch();
        throttle_ = new Throttle(document, this, [this] { refresh(); });
    }

private:
    void addSlider(QGridLayout& grid, const char* key, const QString& name) {
        auto* slider = sliders_.emplace_back(new ParameterSlider(grid, parameterOf(ruleSet(), key), name));
        connect(slider, &QSlider::valueChanged, this, [this, slider] { order(*slider); });
    }

    QCheckBox* makePauseBox() {
        auto* box = new QCheckBox(Tr::tr("Pause at each budget"));
        box->setObjectName("pauseAtBudget");
        connect(box, &QCheckBox::toggled, this, [this](bool isOn) {
            document_.setPausesOn(document_.pausesOn().setFlag(TickEvent::Budget, isOn));
            QSettings().setValue(kPauseKey, isOn);
        });
        box->setChecked(QSettings().value(kPauseKey).toBool());
        return box;
    }

    void order(ParameterSlider& slider) {
        if (slider.continueGesture())
            document_.amend(slider.accessibleName(), slider.command());
        else
            document_.edit(slider.accessibleName(), slider.command());
        throttle_->requestNow();
    }

    void refresh() {
        const City& city = document_.city();
        const auto* rules = city.simulationAs<ClassicSimulation>();
        if (!rules)
            return;
        const Statement& budget = rules->state.lastBudget;
        const Statement next = estimateBudget(city);
        for (ParameterSlider* slider : sliders_)
            slider->follow(city);
        accounts_->setRows(rowsOf(city.rules(), budget, next));
        warning_->say(next.fellShort     ? Tr::tr("The money will not cover the next budget.")
                      : budget.fellShort ? Tr::tr("The money did not cover the last budget.")
                                         : QString(),
                      next.fellShort ? Tr::tr("Raise the tax or lower the funding.") : QString(),
                      next.fellShort ? kBadRole : kCautionRole);
    }

    Document& document_;
    Callout* warning_ = new Callout(u"budgetWarning"_s);
    std::vector<ParameterSlider*> sliders_;
    FigureTable* accounts_ = new FigureTable(u"accounts"_s, 2);
    Throttle* throttle_;
};

} // namespace

QDockWidget* addBudget(Workspace& workspace) {
    Document& document = workspace.document();
    QDockWidget* dock =
        addPanel(workspace, u"budget"_s, u"budget"_s, Tr::tr("Budget"), scrolling(new BudgetPanel(document)));
    QObject::connect(&document, &Document::advanced, dock, [&document, dock](TickEvents events) {
        if (events & document.pausesOn() & (TickEvent::Budget | TickEvent::MoneyShort)) {
            dock->show();
            dock->raise();
        }
    });
    return dock;
}

} // namespace holm::ui
