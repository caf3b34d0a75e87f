#include "ui/town/result_dialog.h"

#include "core/base/text.h"
#include "core/rules/town/keys.h"
#include "core/rules/town/news.h"
#include "ui/charts/chart_widget.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/named.h"
#include "ui/toolkit/screen_room.h"
#include "ui/town/hall_table.h"
#include "ui/town/town_game.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QSettings>

namespace holm::ui {
namespace {

constexpr QSize kResultSize{1160, 560};
constexpr QSize kHallSize{460, 420};
constexpr int kMargin = 18;

struct Frame {
    QDialog* dialog;
    QVBoxLayout* body;
    QDialogButtonBox* buttons;
};

Frame openFrame(TownGame& game, const char* name, const QString& title, QSize size) {
    QWidget& window = game.workspace().window();
    const Frame frame{new QDialog(&window), new QVBoxLayout, new QDialogButtonBox(QDialogButtonBox::Close)};
    frame.dialog->setObjectName(name);
    frame.dialog->setWindowTitle(title);
    frame.dialog->setAttribute(Qt::WA_DeleteOnClose);
    frame.dialog->resize(size.boundedTo(roomFor(window)));
    QLabel* credit = plainLabel(
        Tr::tr("Sim Town is a one-line ZX Spectrum game by Digital Prawn with Einar Saukas (2007)."),
        kMutedRole);
    layOut(frame.dialog, vbox({{frame.body, 1}, credit, frame.buttons}),
           {kMargin, kMargin, kMargin, kMargin});
    QObject::connect(frame.buttons, &QDialogButtonBox::rejected, frame.dialog, &QDialog::reject);
    return frame;
}

void fill(TownGame& game, HallTable* table, const std::optional<town::Fame>& mine) {
    game.bestGames().whenKnown(table, [table, mine](const BestGames::Plans& plans) {
        QSettings settings;
        table->display(town::HallOfFame(settings).table(plans), mine);
    });
}

QLayout* hallColumn(TownGame& game, std::optional<town::Fame>& fame) {
    auto* table = new HallTable;
    fill(game, table, fame);
    QBoxLayout* column = vbox({headingLabel(Tr::tr("Hall of Fame")), {table, 1}});
    if (!fame) {
        const QString reason = town::whyNotFamous(game.workspace().document().city());
        QLabel* note =
            plainLabel(reason.isEmpty() ? Tr::tr("This game did not earn a new place.") : reason, kMutedRole);
        column->addWidget(named(note, "townNoFame"));
        return column;
    }
    auto* name = named(new QLineEdit(fame->name), "townPlayerName");
    name->setMaxLength(town::HallOfFame::kLongestName);
    QObject::connect(name, &QLineEdit::textEdited, table, [&game, &fame, table](const QString& text) {
        QSettings settings;
        if (fame)
            fame = town::HallOfFame(settings).rename(*fame, text);
        fill(game, table, fame);
    });
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Your name:"), name);
    column->addLayout(form);
    return column;
}

/// Fills in the chart and the comparison, once the best game is known.
void compareWithBest(TownGame& game, ChartWidget* chart, QLabel* comparison) {
    const Snapshot city = game.workspace().document().snapshot();
    game.bestGames().whenKnown(chart, [city, chart, comparison](const BestGames::Plans& plans) {
        const town::Solution& plan = plans[static_cast<int>(town::inputOf(*city))];
        const auto best = std::make_shared<City>(town::bestGameAtItsStart(plan));
        best->advance(town::kGameTicks);
        chart->setCities({{Tr::tr("Your town"), city, 0}, {best->name, best, 1}});
        const double share = city->simulation().population() / best->simulation().population();
        comparison->setText(
            (plan.input == town::Input::Keyboard
                 ? Tr::tr("%1 people in the year 2000: %2 of the best possible by keyboard.")
                 : Tr::tr("%1 people in the year 2000: %2 of the best possible by mouse."))
                .arg(numberText(std::llround(city->simulation().population())), percentText(share, 1)));
    });
}

void addChoices(TownGame& game, const Frame& frame) {
    const auto add = [&](const char* name, const QString& text, const QString& tip, const auto& act) {
        QPushButton* button = frame.buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        button->setToolTip(tip);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, &game, [dialog = frame.dialog, act] {
            dialog->accept();
            act();
        });
    };
    Document& document = game.workspace().document();
    add("townPlayAgain", Tr::tr("Play Again"), {}, [&game] { game.actions().restart->trigger(); });
    add("townWatchBest", Tr::tr("Watch the Best Game"), {},
        [&game, &document] { game.watchBestGame(town::inputOf(document.city())); });
    add("townGoOn", Tr::tr("Go On as a Free Town"), Tr::tr("Play past 2000, with demolition and reclaiming."),
        [&document] {
            document.edit(Tr::tr("Go On as a Free Town"), Command("free-town"));
            document.setRunning(true);
        });
}

} // namespace

void showTownResult(TownGame& game, std::optional<town::Fame>& fame) {
    const Frame frame = openFrame(game, "townResultDialog", Tr::tr("Final Score"), kResultSize);
    QLabel* score =
        headingLabel(Tr::tr("Score: %1").arg(town::scoreText(game.rules()->state.population)), 1.9);
    score->setObjectName("townScore");
    QLabel* comparison = named(plainLabel(), "townComparison");
    auto* chart = named(new ChartWidget(frame.dialog), "townResultChart");
    chart->setChart(Chart::Population);
    compareWithBest(game, chart, comparison);

    frame.body->addWidget(score);
    frame.body->addWidget(comparison);
    frame.body->addSpacing(kMargin / 2);
    frame.body->addLayout(hbox({{chart, 7}, {hallColumn(game, fame), 4}}, kMargin), 1);
    addChoices(game, frame);
    // Keys meant for the game's last ticks must not land in the name.
    frame.buttons->button(QDialogButtonBox::Close)->setFocus();
    frame.dialog->open();
}

void showHallOfFame(TownGame& game) {
    const Frame frame = openFrame(game, "townHallDialog", Tr::tr("Hall of Fame"), kHallSize);
    auto* table = new HallTable;
    fill(game, table, {});
    frame.body->addWidget(table);
    frame.dialog->open();
}

} // namespace holm::ui
