#include "ui/charts/timeline_strip.h"

#include "core/base/text.h"
#include "ui/charts/scrubber.h"
#include "ui/document/time_machine.h"
#include "ui/render/icons.h"
#include "ui/toolkit/buttons.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/workspace/actions.h"
#include "ui/workspace/throttle.h"

#include <QMenu>

namespace holm::ui::charts {
namespace {

constexpr int kMenuGroup = 30;
constexpr int kStripRefreshMilliseconds = 100;

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    QToolButton* button = actionButton(action);
    button->setToolButtonStyle(style);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

class TimelineStrip : public QWidget {
public:
    TimelineStrip(Workspace& workspace, QMenu* branches);

protected:
    void resizeEvent(QResizeEvent*) override;

private:
    void refresh();

    TimeMachine& machine_;
    QAction* rewind_;
    QAction* lapse_;
    QAction* present_;
    Scrubber* scrubber_ = new Scrubber;
    QLabel* date_ = lineLabel("timelineDate");
    /// The buttons that give way to the track in a narrow window. The menu has them all.
    std::array<QToolButton*, 3> optional_{};
};

TimelineStrip::TimelineStrip(Workspace& workspace, QMenu* branches)
    : machine_(workspace.document().timeMachine()) {
    setObjectName("timelineStrip");
    const auto add = [&](const QString& name, const QString& text, const QString& keys, const QString& icon) {
        return addMenuAction(workspace, Workspace::Menu::Compare, kMenuGroup, name, text, keys,
                             render::icon(icon));
    };
    rewind_ = add(u"rewindYear"_s, Tr::tr("Rewind a Year"), u"Ctrl+["_s, u"rewind"_s);
    lapse_ = add(u"timeLapse"_s, Tr::tr("Time-Lapse"), {}, u"time-lapse"_s);
    present_ = add(u"backToPresent"_s, Tr::tr("Back to the Present"), u"Ctrl+]"_s, u"present"_s);
    lapse_->setCheckable(true);
    describe(
        rewind_,
        Tr::tr("Looking loses nothing. If you play on from the past, the old future is kept as a branch."));
    workspace.addToMenu(Workspace::Menu::Compare, kMenuGroup, branches->menuAction());

    date_->setAlignment(Qt::AlignCenter);
    optional_ = {buttonFor(rewind_, Qt::ToolButtonIconOnly), buttonFor(lapse_, Qt::ToolButtonIconOnly),
                 buttonFor(branches->menuAction(), Qt::ToolButtonTextBesideIcon)};
    QToolButton* toPresent = buttonFor(present_, Qt::ToolButtonIconOnly);
    layOut(this, hbox({optional_[0], optional_[1], scrubber_, toPresent, date_, optional_[2]}, 2),
           {4, 1, 4, 1});

    auto* throttle = new Throttle(
        workspace.document(), this, [this] { refresh(); }, kStripRefreshMilliseconds);
    connect(&machine_, &TimeMachine::changed, throttle, &Throttle::requestNow);
    connect(&machine_, &TimeMachine::branchesChanged, throttle, &Throttle::requestNow);
    connect(scrubber_, &Scrubber::movedTo, &machine_, &TimeMachine::goTo);
    connect(lapse_, &QAction::triggered, &machine_, &TimeMachine::setLapsing);
    connect(present_, &QAction::triggered, &machine_, &TimeMachine::goToPresent);
    connect(rewind_, &QAction::triggered, this, [this] {
        const RuleSet& rules = machine_.timeline().present()->rules();
        machine_.goTo(machine_.wantedMonth() - rules.ticksPerYear / rules.ticksPerRecord);
    });
}

void TimelineStrip::resizeEvent(QResizeEvent*) {
    constexpr int kNarrow = 420;
    for (QToolButton* button : optional_)
        button->setVisible(width() >= kNarrow);
}

void TimelineStrip::refresh() {
    const Timeline& timeline = machine_.timeline();
    const Timeline::Month month = machine_.wantedMonth();
    const bool isPast = month < timeline.presentMonth();
    scrubber_->showTimeline(timeline, month);
    rewind_->setEnabled(month > timeline.firstMonth());
    lapse_->setEnabled(scrubber_->isEnabled());
    lapse_->setChecked(machine_.isLapsing());
    present_->setEnabled(isPast);

    const RuleSet& rules = timeline.present()->rules();
    // Wide enough for any date, so that the track does not move under the pointer.
    date_->setFixedWidth(fontMetrics().horizontalAdvance(rules.dateText(0) + u"0000"_s));
    date_->setForegroundRole(isPast ? QPalette::WindowText : kMutedRole);
    if (const auto progress = machine_.progress())
        date_->setText(percentText(*progress / 100.0));
    else
        date_->setText(isPast ? rules.dateText(timeline.dateOf(month)) : Tr::tr("Now"));
}

} // namespace

void addTimelineStrip(Workspace& workspace, QMenu* branches) {
    workspace.addStrip(Workspace::Strip::BelowMap, new TimelineStrip(workspace, branches));
}

} // namespace holm::ui::charts
