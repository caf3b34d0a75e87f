#include "core/base/text.h"
#include "core/model/measures.h"
#include "ui/render/icons.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/theme.h"
#include "ui/top_bar/controls.h"
#include "ui/top_bar/gauge.h"
#include "ui/top_bar/install_top_bar.h"
#include "ui/top_bar/readout.h"
#include "ui/workspace/throttle.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>
#include <QPainter>
#include <QToolBar>
#include <QToolButton>

namespace holm::ui {
namespace {

constexpr int kRefreshMilliseconds = 100;
constexpr QSize kIconSize{20, 20};
constexpr int kButtonPadding = 11;

/// What the bar gives up, one after the other, as the window narrows. Each fold wins the trims back.
enum Trim { kUntrimmed, kEditModeText, kCharts, kPauseText, kUndo };
enum Fold { kUnfolded, kOverlays, kSpeeds, kGauge, kCityName, kPopulation };

QToolButton* flatButton() {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIconSize(kIconSize);
    return button;
}

QToolButton* buttonFor(QAction* action) {
    QToolButton* button = flatButton();
    button->setDefaultAction(action);
    QObject::connect(action, &QAction::visibleChanged, button,
                     [=] { button->setVisible(action->isVisible()); });
    if (!action->isVisible())
        button->hide();
    return button;
}

/// The track that makes a row of buttons read as one control.
class Track : public QWidget {
protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        fillRounded(painter, rect(), 6, faded(palette().text().color(), 0.06));
    }
};

QWidget* rowOf(const QList<QAction*>& actions, QWidget* group) {
    group->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QBoxLayout* row = hbox({}, 0);
    for (QAction* action : actions)
        row->addWidget(buttonFor(action));
    return layOut(group, row);
}

QToolButton* menuOf(const QList<QAction*>& actions, const QString& objectName, const QString& title,
                    const QString& icon) {
    QToolButton* button = flatButton();
    button->setObjectName(objectName);
    button->setText(title);
    button->setToolTip(title);
    button->setIcon(render::icon(icon));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    return button;
}

class TopBar : public QWidget {
public:
    explicit TopBar(Workspace& workspace) : workspace_(workspace), document_(workspace.document()) {
        setObjectName("topBar");
        const ClockActions clock = addClockActions(workspace);
        addEditActions(workspace);
        const QList<QAction*> overlays = addOverlayActions(workspace);
        speeds_ = rowOf(clock.speeds, new Track);
        speedMenu_ = menuOf(clock.speeds, u"speedMenu"_s, Tr::tr("Speed"), u"speed-fast"_s);
        overlays_ = rowOf(overlays, new Track);
        overlayMenu_ = menuOf(overlays, u"overlayMenu"_s, Tr::tr("Overlays"), u"layers"_s);
        undo_ = rowOf({workspace.action(u"undo"_s), workspace.action(u"redo"_s)}, new QWidget);
        editMode_ = buttonFor(workspace.action(u"editMode"_s));
        pause_ = buttonFor(clock.pause);
        pause_->setAutoRaise(false);
        charts_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        date_->setAccessibleName(Tr::tr("Date"));
        funds_->setAccessibleName(Tr::tr("Funds"));
        population_->setAccessibleName(populationMeasure().name.text());
        population_->setToolTip(populationMeasure().definition.text());

        QLayout* row = hbox({date_, funds_, population_, gauge_, kStretch, pause_, speeds_, speedMenu_,
                             buttonFor(clock.step), kStretch, overlays_, overlayMenu_, charts_, kStretch,
                             undo_, editMode_},
                            6);
        row->setSizeConstraint(QLayout::SetNoConstraint);
        layOut(this, row, {10, 0, 1, 2});
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

        connect(clock.pause, &QAction::changed, this, &TopBar::showPause);
        showPause();
        connect(&document_, &Document::opened, this, [this] {
            for (Readout* readout : {date_, funds_, population_})
                readout->forgetWidth();
        });
        new Throttle(
            document_, this, [this] { refresh(); }, kRefreshMilliseconds);
    }

    // A tool bar would hide this altogether if it asked for more room than there is.
    QSize sizeHint() const override { return {1, std::max(gauge_->height(), date_->height()) + 2}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent*) override { fit(); }

    void showEvent(QShowEvent*) override {
        // The charts are added to the window after this bar.
        charts_->setDefaultAction(workspace_.action(u"show-charts"_s));
        fit();
    }

private:
    void showPause() {
        QPalette colours;
        if (!document_.isRunning())
            colours.setColor(QPalette::Button, faded(kStandstill, document_.city().canAdvance() ? 0.5 : 0));
        pause_->setPalette(colours);
    }

    void showDate() {
        const City& city = document_.city();
        date_->display(hasRoomForName_ && !city.name.isEmpty() ? city.name : date_->accessibleName(),
                       city.rules().dateText(city.tick));
    }

    void refresh() {
        const City& city = document_.city();
        const RuleSet& rules = city.rules();
        const int widthBefore = layout()->sizeHint().width();
        showDate();
        funds_->display(funds_->accessibleName(), rules.moneyText(city.funds));
        funds_->setForegroundRole(city.funds <= 0 && city.mode == Mode::Play ? kBadRole
                                                                             : QPalette::WindowText);
        population_->display(population_->accessibleName(),
                             numberText(std::llround(city.simulation().population())));
        gauge_->setBars(city.simulation().gauge());
        if (layout()->sizeHint().width() != widthBefore)
            fit();
    }

    void fit() {
        for (int fold = kUnfolded; fold <= kPopulation; ++fold) {
            for (int trim = kUntrimmed; trim <= kUndo; ++trim) {
                arrange(fold, trim);
                if (layout()->sizeHint().width() <= width())
                    return;
            }
        }
    }

    void arrange(int fold, int trim) {
        const auto styleOf = [](bool hasText) {
            return hasText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly;
        };
        // Room for either word, so that the bar holds still.
        const int pauseWords = kButtonPadding + std::max(fontMetrics().horizontalAdvance(Tr::tr("Pause")),
                                                         fontMetrics().horizontalAdvance(Tr::tr("Run")));
        editMode_->setToolButtonStyle(styleOf(trim < kEditModeText));
        charts_->setVisible(trim < kCharts);
        pause_->setToolButtonStyle(styleOf(trim < kPauseText));
        pause_->setFixedWidth(kIconSize.width() + kButtonPadding + (trim < kPauseText ? pauseWords : 0));
        undo_->setVisible(trim < kUndo);
        overlays_->setVisible(fold < kOverlays);
        overlayMenu_->setVisible(fold >= kOverlays);
        speeds_->setVisible(fold < kSpeeds);
        speedMenu_->setVisible(fold >= kSpeeds);
        gauge_->setVisible(fold < kGauge);
        if (std::exchange(hasRoomForName_, fold < kCityName) != (fold < kCityName)) {
            date_->forgetWidth();
            showDate();
        }
        population_->setVisible(fold < kPopulation);
    }

    Workspace& workspace_;
    Document& document_;
    Readout* date_ = new Readout(u"date"_s);
    Readout* funds_ = new Readout(u"funds"_s);
    Readout* population_ = new Readout(u"population"_s);
    Gauge* gauge_ = new Gauge;
    QWidget* speeds_;
    QWidget* speedMenu_;
    QWidget* overlays_;
    QWidget* overlayMenu_;
    QWidget* undo_;
    QToolButton* pause_;
    QToolButton* charts_ = flatButton();
    QToolButton* editMode_;
    bool hasRoomForName_ = true;
};

} // namespace

void installTopBar(Workspace& workspace) {
    auto* holder = new QToolBar(&workspace.window());
    holder->setObjectName("topBarHolder");
    holder->setMovable(false);
    holder->addWidget(new TopBar(workspace));
    workspace.window().addToolBar(Qt::TopToolBarArea, holder);
}

} // namespace holm::ui
