#include "ui/town/town_strip.h"

#include "core/base/text.h"
#include "core/rules/town/hint.h"
#include "core/rules/town/news.h"
#include "core/rules/town/orders.h"
#include "ui/render/icons.h"
#include "ui/toolkit/buttons.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/top_bar/readout.h"
#include "ui/town/town_game.h"
#include "ui/workspace/throttle.h"

#include <QAction>
#include <QPushButton>
#include <QToolButton>

namespace holm::ui {
namespace {

constexpr int kRefreshMilliseconds = 100;
// The widths from which there is room for each thing. The advice comes first.
constexpr int kWidthForImbalance = 660;
constexpr int kWidthForWords = 800;
constexpr int kWidthForGrowth = 900;
constexpr int kWidthForTax = 1000;
/// Of a button that calls for the player's next step.
constexpr int kWidthOfCall = 140;

Readout* readout(const QString& name, const QString& tip) {
    auto* figure = new Readout(name);
    figure->setToolTip(tip);
    return figure;
}

} // namespace

TownStrip::TownStrip(TownGame& game)
    : game_(game), headline_(boldLabel("townHeadline")), detail_(lineLabel("townDetail")),
      imbalance_(readout(u"townImbalance"_s, Tr::tr("The town grows while its imbalance is under 0.5."))),
      growth_(readout(u"townGrowth"_s, Tr::tr("A larger town, in better balance, grows faster."))),
      tax_(readout(u"townTax"_s,
                   Tr::tr("$1M once there are over 20,000 people, and $1M more for each 100,000."))),
      startClock_(pushButton("townStartClock", Tr::tr("Start the Clock"))),
      restart_(buttonFor(game.actions().restart)), result_(buttonFor(game.actions().result)),
      hint_(toolFor(game.actions().hint)), watch_(toolFor(game.actions().watch)) {
    setObjectName("townStrip");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    detail_->setForegroundRole(kMutedRole);
    startClock_->setIcon(render::icon(u"play"_s));
    watch_->setPopupMode(QToolButton::InstantPopup);

    // One line each, so that the map under the strip never moves.
    for (QLabel* label : {headline_, detail_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QBoxLayout* row = hbox({startClock_, restart_, result_, imbalance_, growth_, tax_, hint_, watch_,
                            toolFor(game.actions().hallOfFame)},
                           10);
    row->insertLayout(0, vbox({headline_, detail_}, 1), 1);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    layOut(this, row, {14, 6, 6, 6});

    Document& document = game.workspace().document();
    auto* throttle = new Throttle(
        document, this, [this] { refresh(); }, kRefreshMilliseconds);
    const auto showIfTown = [this] { setVisible(game_.rules() != nullptr); };
    connect(&document, &Document::cityChanged, this, showIfTown);
    connect(&document, &Document::clockChanged, throttle, &Throttle::requestNow);
    connect(&game.hinter(), &Hinter::changed, throttle, &Throttle::requestNow);
    connect(startClock_, &QPushButton::clicked, this, [&document] { document.setRunning(true); });
    game.workspace().addStrip(Workspace::Strip::AboveMap, this);
    showIfTown();
}

QPushButton* TownStrip::buttonFor(QAction* action) {
    QPushButton* button =
        pushButton(qPrintable(action->objectName() + u"Button"_s), action->text(), action->toolTip());
    button->setDefault(true);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QToolButton* TownStrip::toolFor(QAction* action) {
    QToolButton* button = actionButton(action);
    button->setObjectName(action->objectName() + u"Button"_s);
    return button;
}

void TownStrip::resizeEvent(QResizeEvent*) {
    refresh();
}

void TownStrip::fit(const Words& words) {
    const bool hasCall = !startClock_->isHidden() || !restart_->isHidden() || !result_->isHidden();
    const int room = width() - (hasCall ? kWidthOfCall : 0);
    const auto styleFrom = [](bool hasRoom) {
        return hasRoom ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly;
    };
    hint_->setToolButtonStyle(styleFrom(room >= kWidthForImbalance));
    watch_->setToolButtonStyle(styleFrom(room >= kWidthForWords));
    imbalance_->setVisible(room >= kWidthForImbalance);
    growth_->setVisible(room >= kWidthForGrowth);
    tax_->setVisible(room >= kWidthForTax);
    layout()->activate();
    for (const auto& [label, text] :
         {std::pair(headline_, words.headline), std::pair(detail_, words.detail)}) {
        label->setText(label->fontMetrics().elidedText(text, Qt::ElideRight, label->width()));
        label->setToolTip(label->text() == text ? QString() : text);
    }
    headline_->setForegroundRole(words.tone);
}

TownStrip::Words TownStrip::words() const {
    const City& city = game_.workspace().document().city();
    const town::State& state = game_.rules()->state;
    const town::Economy outlook = town::outlookOf(city).economy;
    if (city.simulation().isOver(city))
        return {Tr::tr("The century is over. The score is %1.").arg(town::scoreText(state.population)),
                town::whyNotFamous(city)};
    if (city.mode == Mode::Edit)
        return {town::adviceFor(outlook), {}};
    if (game_.rules()->economy(city).isHopeless())
        return {town::adviceFor(outlook), Tr::tr("Next time, reach balance before the money runs out."),
                kBadRole};
    if (game_.hinter().isOn()) {
        const town::Solution* plan = game_.hinter().plan();
        const town::HintText hint =
            plan != nullptr ? town::hintOf(*plan, city) : town::HintText{Tr::tr("Searching…")};
        return {hint.advice, hint.prospect, kGoodRole};
    }
    if (!state.demonstration.empty())
        return {Tr::tr("The solver is playing."), Tr::tr("Build or move to take over.")};
    if (outlook.tick > city.tick + std::ssize(state.orders))
        return {town::adviceFor(outlook), Tr::tr("Orders are waiting for tax. The last is done in %1.")
                                              .arg(city.rules().dateText(outlook.tick - 1))};
    if (outlook.mix != game_.rules()->mix() && !game_.workspace().document().isRunning())
        return {town::adviceFor(outlook),
                Tr::tr("After the waiting orders: imbalance %1, growth a year %2")
                    .arg(town::imbalanceText(outlook.mix), town::yearlyGrowthText(outlook.mix.growth()))};
    if (outlook.mix.hasPlant() && outlook.mix.buildings() >= town::kKindCount)
        return {town::adviceFor(outlook), town::prospectsText(outlook.mix)};
    return {town::adviceFor(outlook),
            Tr::tr("Arrows or Q A O P move, and R C I E build. Or pick a tool and click.")};
}

void TownStrip::refresh() {
    const town::TownSimulation* rules = game_.rules();
    if (rules == nullptr)
        return;
    const Document& document = game_.workspace().document();
    const City& city = document.city();
    const town::Mix& mix = rules->mix();
    imbalance_->display(Tr::tr("Imbalance"), town::imbalanceText(mix));
    imbalance_->setForegroundRole(mix.buildings() == 0                      ? kMutedRole
                                  : mix.imbalance() < town::kImbalanceLimit ? kGoodRole
                                                                            : kBadRole);
    growth_->display(Tr::tr("Growth a year"), town::yearlyGrowthText(mix.growth()));
    tax_->display(Tr::tr("Tax a year"), city.rules().moneyText(town::taxOn(rules->state.population)));

    const bool isOver = rules->isOver(city);
    const bool isLost = city.canAdvance() && rules->economy(city).isHopeless();
    const town::Solution* plan = game_.hinter().plan();
    const bool isWaiting = game_.hinter().isOn() ? plan != nullptr && town::ticksToSpare(*plan, city) > 0
                                                 : !rules->state.orders.empty();
    startClock_->setVisible(city.canAdvance() && !isLost && !document.isRunning() && isWaiting);
    restart_->setVisible(isLost);
    result_->setVisible(isOver);
    fit(words());
}

} // namespace holm::ui
