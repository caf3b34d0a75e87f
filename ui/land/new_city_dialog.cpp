#include "core/base/text.h"
#include "core/rules/classic/commands.h"
#include "core/rules/town/simulation.h"
#include "core/terrain/reshape.h"
#include "ui/land/dialogs.h"
#include "ui/land/fields.h"
#include "ui/land/land_preview.h"
#include "ui/land/seed_grid.h"
#include "ui/land/terrain_form.h"
#include "ui/render/icons.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/screen_room.h"
#include "ui/toolkit/scrolling.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSettings>

namespace holm::ui {
namespace {

constexpr auto kSizeSetting = "newCity/size";
constexpr auto kDifficultySetting = "newCity/difficulty";
constexpr auto kDisastersSetting = "newCity/disasters";

enum class Game : std::uint8_t { Classic, FreeTown, OriginalTown };

QString summaryOf(Game game) {
    switch (game) {
    case Game::Classic: return Tr::tr("Zone the land, lay roads and power, and balance the budget.");
    case Game::FreeTown: return Tr::tr("Keep four kinds of building in balance, on any land, without end.");
    case Game::OriginalTown: return Tr::tr("The ZX Spectrum game: one small island and a hundred years.");
    }
    return {};
}

QString summaryOf(classic::Difficulty difficulty) {
    const std::array summaries{
        Tr::tr("%1 to start with. Taxes yield most, roads cost least, and disasters are rare."),
        Tr::tr("%1 to start with. Less tax and demand, dearer roads, and twice the disasters."),
        Tr::tr("%1 to start with. Least tax and demand, dearest roads, eight times the disasters.")};
    return classic::byDifficulty(difficulty, summaries)
        .arg(classic::ruleSet().moneyText(classic::startingFunds(difficulty)));
}

class NewCityDialog : public LandDialog {
public:
    explicit NewCityDialog(Workspace& workspace)
        : LandDialog(&workspace.window(), "newCityDialog", Tr::tr("New City"), Tr::tr("Create")),
          workspace_(workspace) {
        content->addWidget(makeSettings());
        content->addLayout(makePreview(), 1);
        content->addWidget(others_);
        recallChoices();
        // A small screen has no room for the other seeds, or for words beside icons.
        isCompact_ = minimumSizeHint().width() > roomFor(*this).width();
        if (isCompact_)
            for (QPushButton* button : {shuffle_, watch_})
                button->setText({});

        connect(difficulty_, &QComboBox::currentIndexChanged, this, &NewCityDialog::explainDifficulty);
        explainDifficulty();
        connect(game_, &QComboBox::currentIndexChanged, this, &NewCityDialog::refresh);
        connect(terrain_, &TerrainForm::changed, this, &NewCityDialog::refresh);
        connect(seed_, &QLineEdit::textChanged, this, &NewCityDialog::refresh);
        connect(others_, &SeedGrid::picked, this,
                [this](quint64 seed) { seed_->setText(QString::number(seed)); });
        connect(preview_, &LandPreview::ready, this, &NewCityDialog::takePreview);
        others_->roll();
        name_->selectAll();
        name_->setFocus();
    }

    void accept() override {
        const GrownLand* land = preview_->land();
        // A large map may still be on its way.
        isWaitingToAccept_ = land == nullptr;
        if (land && land->failure.isEmpty() && workspace_.startCity(cityOn(land->map))) {
            rememberChoices();
            QDialog::accept();
        }
    }

    void reject() override {
        isWaitingToAccept_ = false;
        QDialog::reject();
    }

private:
    QWidget* makeSettings() {
        game_->addItems({Tr::tr("Classic"), Tr::tr("Free town"), Tr::tr("Original town")});
        for (const auto& [label, lines] : {std::pair(summary_, 2), std::pair(difficultySummary_, 3)}) {
            label->setAlignment(Qt::AlignTop);
            label->setMinimumHeight(lines * fontMetrics().lineSpacing());
        }
        for (QCheckBox* box : {disasters_, startsEditing_})
            box->setText(box->accessibleName());
        QFormLayout* form = newForm();
        auto* panel = new QWidget;
        panel->setLayout(form);
        form->setContentsMargins(0, 0, 4, 0);
        form->addRow(name_->accessibleName(), name_);
        form->addRow(game_->accessibleName(), game_);
        form->addRow(QString(), summary_);
        form->addRow(difficulty_->accessibleName(), difficulty_);
        form->addRow(QString(), difficultySummary_);
        form->addRow(QString(), disasters_);
        classicControls_ = {form->labelForField(difficulty_), difficulty_, difficultySummary_, disasters_};
        const QList<QWidget*> cityRows = panel->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        terrain_ = new TerrainForm(*form, this);
        form->addRow(QString(), startsEditing_);
        for (QWidget* widget : panel->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (!cityRows.contains(widget))
                landControls_ += widget;
        QWidget* settings = scrolling(panel);
        settings->setFixedWidth(std::max(300, panel->minimumSizeHint().width() + 20));
        return settings;
    }

    QLayout* makePreview() {
        // Nineteen digits always fit in 64 bits.
        seed_->setValidator(new QRegularExpressionValidator(QRegularExpression(u"[0-9]{0,19}"_s), this));
        seed_->setPlaceholderText(u"0"_s);
        seed_->setMinimumWidth(9 * fontMetrics().horizontalAdvance(u'0'));
        auto* caption = new QLabel(seed_->accessibleName());
        watch_->setCheckable(true);
        shuffle_->setAutoDefault(false);
        watch_->setAutoDefault(false);
        connect(shuffle_, &QPushButton::clicked, others_, &SeedGrid::roll);
        connect(watch_, &QPushButton::clicked, preview_, &LandPreview::setPlaying);
        connect(preview_, &LandPreview::playingChanged, watch_, &QPushButton::setChecked);
        growthControls_ = terrain_->sliders() + QList<QWidget*>{caption, seed_, shuffle_, watch_};

        auto* row = new QHBoxLayout;
        row->setSpacing(8);
        row->addWidget(caption);
        row->addWidget(seed_, 1);
        row->addWidget(shuffle_);
        row->addWidget(watch_);
        auto* column = new QVBoxLayout;
        column->setSpacing(10);
        column->addWidget(preview_, 1);
        column->addLayout(row);
        return column;
    }

    void recallChoices() {
        const QSettings saved;
        if (const QSize size = saved.value(kSizeSetting).toSize(); size.isValid())
            terrain_->setMapSize({size.width(), size.height()});
        difficulty_->setCurrentIndex(
            std::clamp(saved.value(kDifficultySetting).toInt(), 0, difficulty_->count() - 1));
        disasters_->setChecked(saved.value(kDisastersSetting, true).toBool());
    }

    void rememberChoices() const {
        QSettings saved;
        saved.setValue(kSizeSetting, QSize(settings().size.width, settings().size.height));
        saved.setValue(kDifficultySetting, difficulty_->currentIndex());
        saved.setValue(kDisastersSetting, disasters_->isChecked());
    }

    void explainDifficulty() { difficultySummary_->setText(summaryOf(difficultyIn(*difficulty_))); }

    Game game() const { return static_cast<Game>(game_->currentIndex()); }

    terrain::Settings settings() const {
        terrain::Settings settings = terrain_->settings();
        settings.seed = seed_->text().toULongLong();
        return settings;
    }

    void refresh() {
        const bool hasOwnIsland = game() == Game::OriginalTown;
        summary_->setText(summaryOf(game()));
        for (QWidget* part : std::as_const(classicControls_))
            part->setEnabled(game() == Game::Classic);
        for (QWidget* control : std::as_const(landControls_))
            control->setEnabled(!hasOwnIsland);
        const bool isSea = settings().preset == terrain::Preset::Sea;
        for (QWidget* control : std::as_const(growthControls_))
            control->setEnabled(!hasOwnIsland && !isSea);
        // Nothing can be built until there is land.
        if (std::exchange(wasSea_, isSea) != isSea)
            startsEditing_->setChecked(isSea);
        others_->setVisible(!hasOwnIsland && !isSea && !isCompact_);
        others_->pause();
        isWaitingToAccept_ = false;
        if (hasOwnIsland)
            preview_->showMap(originalIsland());
        else
            preview_->grow(settings());
    }

    /// With some sea around it, as it is seen in the game.
    static Map originalIsland() {
        const Map island = town::newOriginalGame().map;
        return terrain::reframed(island, island.bounds().grown(3), Ground::Water);
    }

    void takePreview() {
        acceptButton->setEnabled(preview_->land()->failure.isEmpty());
        if (isWaitingToAccept_)
            accept();
        else if (!others_->isHidden())
            others_->showSettings(settings());
    }

    City cityOn(const Map& map) const {
        City city = game() == Game::Classic
                        ? classic::newCity(map, difficultyIn(*difficulty_), settings().seed)
                    : game() == Game::FreeTown ? town::newFreeTown(map)
                                               : town::newOriginalGame();
        if (game() == Game::Classic)
            classic::commands::setRandomDisasters(disasters_->isChecked()).run(city);
        if (const QString name = name_->text().trimmed(); !name.isEmpty())
            city.name = name;
        if (startsEditing_->isEnabled() && startsEditing_->isChecked())
            commands::setMode(Mode::Edit).run(city);
        return city;
    }

    Workspace& workspace_;
    QLineEdit* name_ = newNameField(Tr::tr("New City"));
    QComboBox* game_ = named(new QComboBox, "rules", Tr::tr("Rules"));
    QLabel* summary_ = plainLabel({}, kMutedRole);
    QComboBox* difficulty_ = newDifficultyField(classic::Difficulty::Easy);
    QLabel* difficultySummary_ = plainLabel({}, kMutedRole);
    QCheckBox* disasters_ = named(new QCheckBox, "randomDisasters", Tr::tr("Random disasters"),
                                  Tr::tr("The City menu can turn them on or off later."));
    TerrainForm* terrain_ = nullptr;
    QCheckBox* startsEditing_ = named(new QCheckBox, "startsEditing", Tr::tr("Start in Edit mode"),
                                      Tr::tr("Shape the land for free before you play."));
    QLineEdit* seed_ = named(new QLineEdit, "seed", Tr::tr("Seed"),
                             Tr::tr("The same seed and settings always give the same land."));
    QPushButton* shuffle_ = named(new QPushButton(render::icon(u"dice"_s), Tr::tr("Shuffle")), "shuffle",
                                  Tr::tr("Shuffle"), Tr::tr("Try other seeds."));
    QPushButton* watch_ =
        named(new QPushButton(render::icon(u"play"_s), Tr::tr("Watch It Grow")), "watchGrowth",
              Tr::tr("Watch It Grow"), Tr::tr("See how this land comes about."));
    LandPreview* preview_ = new LandPreview;
    SeedGrid* others_ = new SeedGrid;
    /// What does not apply to the original town.
    QList<QWidget*> landControls_;
    /// What does not apply to open sea either.
    QList<QWidget*> growthControls_;
    QList<QWidget*> classicControls_;
    bool isCompact_ = false;
    bool wasSea_ = false;
    bool isWaitingToAccept_ = false;
};

} // namespace

void showNewCity(Workspace& workspace) {
    (new NewCityDialog(workspace))->open();
}

} // namespace holm::ui
