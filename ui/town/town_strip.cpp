#include "ui/town/town_strip.h"

#include "core/base/text.h"
#include "core/town/hint.h"
#include "core/town/news.h"
#include "core/town/orders.h"
#include "ui/panels/parts.h"
#include "ui/render/icons.h"
#include "ui/town/town_game.h"
#include "ui/window/readout.h"
#include "ui/window/throttle.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace holm::ui {
namespace {

constexpr int kRefreshMilliseconds = 100;
/// The widths under which the buttons lose their words, and then the figures go.
constexpr int kWidthForWords = 1150;
constexpr int kWidthForFigures = 720;

Readout* readout(const QString& name, const QString& tip) {
    auto* figure = new Readout(name);
    figure->setToolTip(tip);
    return figure;
}

} // namespace

TownStrip::TownStrip(TownGame& game)
    : game_(game), headline_(headingLabel()), detail_(plainLabel({}, kMutedRole)),
      imbalance_(readout(u"townImbalance"_s, Tr::tr("The town grows while its imbalance is under 0.5."))),
      growth_(readout(u"townGrowth"_s, Tr::tr("A larger town, in better balance, grows faster."))),
      tax_(readout(u"townTax"_s,
                   Tr::tr("$1M once there are over 20,000 people, and $1M more for each 100,000."))),
      startClock_(new QPushButton(render::icon(u"play"_s), Tr::tr("Start the Clock"))),
      restart_(buttonFor(game.actions().restart)), result_(buttonFor(game.actions().result)),
      hint_(toolFor(game.actions().hint)), watch_(toolFor(game.actions().watch)) {
    setObjectName("townStrip");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    headline_->setObjectName("townHeadline");
    detail_->setObjectName("townDetail");
    startClock_->setObjectName("townStartClock");
    startClock_->setFocusPolicy(Qt::TabFocus);
    watch_->setPopupMode(QToolButton::InstantPopup);

    auto* text = new QVBoxLayout;
    text->setSpacing(1);
    for (QLabel* label : {headline_, detail_}) {
        // One line each, so that the map under the strip never moves.
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        text->addWidget(label);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 6, 6);
    row->addLayout(text, 1);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{startClock_, restart_, result_, imbalance_, growth_, tax_, hint_,
                                         watch_, toolFor(game.actions().hallOfFame)})
        row->addWidget(widget);

    Session& session = game.workspace().session();
    auto* throttle = new Throttle(
        session, this, [this] { refresh(); }, kRefreshMilliseconds);
    const auto showIfTown = [this] { setVisible(game_.rules() != nullptr); };
    connect(&session, &Session::cityChanged, this, showIfTown);
    connect(&session, &Session::clockChanged, throttle, &Throttle::requestNow);
    connect(&game.hinter(), &Hinter::changed, throttle, &Throttle::requestNow);
    connect(startClock_, &QPushButton::clicked, this, [&session] { session.setRunning(true); });
    game.workspace().addStrip(Workspace::Strip::AboveMap, this);
    showIfTown();
}

QPushButton* TownStrip::buttonFor(QAction* action) {
    auto* button = new QPushButton(action->text());
    button->setObjectName(action->objectName() + u"Button"_s);
    button->setToolTip(action->toolTip());
    button->setDefault(true);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QToolButton* TownStrip::toolFor(QAction* action) {
    auto* button = new QToolButton(this);
    button->setObjectName(action->objectName() + u"Button"_s);
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    return button;
}

void TownStrip::resizeEvent(QResizeEvent*) {
    hint_->setToolButtonStyle(width() < kWidthForFigures ? Qt::ToolButtonIconOnly
                                                         : Qt::ToolButtonTextBesideIcon);
    watch_->setToolButtonStyle(width() < kWidthForWords ? Qt::ToolButtonIconOnly
                                                        : Qt::ToolButtonTextBesideIcon);
    for (Readout* figure : {imbalance_, growth_, tax_})
        figure->setVisible(width() >= kWidthForFigures);
}

TownStrip::Words TownStrip::words() const {
    const City& city = game_.workspace().session().city();
    const town::State& state = game_.rules()->state;
    const town::Economy outlook = town::outlookOf(city).economy;
    if (city.rules().isOver(city))
        return {Tr::tr("The century is over. The score is %1.").arg(town::scoreText(state.population)),
                town::whyNotFamous(city)};
    if (city.mode == Mode::Edit)
        return {town::adviceFor(outlook), {}};
    if (game_.rules()->economy(city).isHopeless())
        return {town::adviceFor(outlook), Tr::tr("Next time, reach balance before the money runs out."),
                kBadRole};
    if (game_.hinter().isOn()) {
        const town::Plan* plan = game_.hinter().plan();
        const town::HintText hint =
            plan != nullptr ? town::hintOf(*plan, city) : town::HintText{Tr::tr("Searching…")};
        return {hint.advice, hint.prospect, kGoodRole};
    }
    if (!state.demonstration.empty())
        return {Tr::tr("The solver is playing."), Tr::tr("Build or move to take over.")};
    return {town::adviceFor(outlook),
            Tr::tr("Arrows or Q A O P move, and R C I E build. Or pick a tool and click.")};
}

void TownStrip::refresh() {
    const town::TownRules* rules = game_.rules();
    if (rules == nullptr)
        return;
    const Session& session = game_.workspace().session();
    const City& city = session.city();
    const Words now = words();
    headline_->setText(now.headline);
    headline_->setToolTip(now.headline);
    headline_->setForegroundRole(now.tone);
    detail_->setText(now.detail);
    detail_->setToolTip(now.detail);

    // With the waiting orders, so that a paused player sees what they will do.
    const town::Mix mix = town::outlookOf(city).economy.mix;
    imbalance_->display(Tr::tr("Imbalance"), town::imbalanceText(mix));
    imbalance_->setForegroundRole(mix.buildings() == 0                      ? kMutedRole
                                  : mix.imbalance() < town::kImbalanceLimit ? kGoodRole
                                                                            : kBadRole);
    growth_->display(Tr::tr("Growth a year"), town::yearlyGrowthText(mix.growth()));
    tax_->display(Tr::tr("Tax a year"), rules->moneyText(town::taxOn(rules->state.population)));

    const bool isOver = rules->isOver(city);
    const bool isLost = city.canAdvance() && rules->economy(city).isHopeless();
    startClock_->setVisible(city.canAdvance() && !isLost && !session.isRunning() &&
                            !rules->state.orders.empty());
    restart_->setVisible(isLost);
    result_->setVisible(isOver);
}

} // namespace holm::ui
