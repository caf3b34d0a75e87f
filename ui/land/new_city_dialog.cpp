#include "core/base/text.h"
#include "core/terrain/reshape.h"
#include "core/town/rules.h"
#include "ui/land/dialogs.h"
#include "ui/land/fields.h"
#include "ui/land/land_preview.h"
#include "ui/land/seed_grid.h"
#include "ui/land/terrain_form.h"
#include "ui/render/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/scrolling.h"
#include "ui/window/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace holm::ui {
namespace {

enum class Game : std::uint8_t { Classic, FreeTown, OriginalTown };

QString summaryOf(Game game) {
    switch (game) {
    case Game::Classic: return Tr::tr("Zone the land, lay roads and power, and balance the budget.");
    case Game::FreeTown: return Tr::tr("Keep four kinds of building in balance, on any land, without end.");
    case Game::OriginalTown: return Tr::tr("The ZX Spectrum game: one small island and a hundred years.");
    }
    return {};
}

class NewCityDialog : public LandDialog {
public:
    explicit NewCityDialog(Workspace& workspace)
        : LandDialog(&workspace.window(), "newCityDialog", Tr::tr("New City"), Tr::tr("Create")),
          workspace_(workspace) {
        content->addWidget(makeSettings());
        content->addLayout(makePreview(), 1);
        content->addWidget(others_);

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
        if (land && land->failure.isEmpty() && workspace_.startCity(cityOn(land->map)))
            QDialog::accept();
    }

    void reject() override {
        isWaitingToAccept_ = false;
        QDialog::reject();
    }

private:
    QWidget* makeSettings() {
        game_->addItems({Tr::tr("Classic"), Tr::tr("Free town"), Tr::tr("Original town")});
        summary_->setAlignment(Qt::AlignTop);
        summary_->setMinimumHeight(2 * fontMetrics().lineSpacing());
        QFormLayout* form = newForm();
        auto* panel = new QWidget;
        panel->setLayout(form);
        form->setContentsMargins(0, 0, 4, 0);
        form->addRow(name_->accessibleName(), name_);
        form->addRow(game_->accessibleName(), game_);
        form->addRow(QString(), summary_);
        form->addRow(difficulty_->accessibleName(), difficulty_);
        difficultyLabel_ = form->labelForField(difficulty_);
        const QList<QWidget*> cityRows = panel->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        terrain_ = new TerrainForm(*form, this);
        startsEditing_->setText(startsEditing_->accessibleName());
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
        auto* roll = named(new QPushButton(render::icon(u"dice"_s), Tr::tr("Shuffle")), "shuffle",
                           Tr::tr("Shuffle"), Tr::tr("Try other seeds."));
        auto* play = named(new QPushButton(render::icon(u"play"_s), Tr::tr("Watch It Grow")), "watchGrowth",
                           Tr::tr("Watch It Grow"), Tr::tr("See how this land comes about."));
        play->setCheckable(true);
        roll->setAutoDefault(false);
        play->setAutoDefault(false);
        connect(roll, &QPushButton::clicked, others_, &SeedGrid::roll);
        connect(play, &QPushButton::clicked, preview_, &LandPreview::setPlaying);
        connect(preview_, &LandPreview::playingChanged, play, &QPushButton::setChecked);
        landControls_ += {caption, seed_, roll, play};

        auto* row = new QHBoxLayout;
        row->setSpacing(8);
        row->addWidget(caption);
        row->addWidget(seed_, 1);
        row->addWidget(roll);
        row->addWidget(play);
        auto* column = new QVBoxLayout;
        column->setSpacing(10);
        column->addWidget(preview_, 1);
        column->addLayout(row);
        return column;
    }

    Game game() const { return static_cast<Game>(game_->currentIndex()); }

    terrain::Settings settings() const {
        terrain::Settings settings = terrain_->settings();
        settings.seed = seed_->text().toULongLong();
        return settings;
    }

    void refresh() {
        const bool hasOwnIsland = game() == Game::OriginalTown;
        summary_->setText(summaryOf(game()));
        for (QWidget* part : {static_cast<QWidget*>(difficulty_), difficultyLabel_})
            part->setEnabled(game() == Game::Classic);
        for (QWidget* control : std::as_const(landControls_))
            control->setEnabled(!hasOwnIsland);
        others_->setVisible(!hasOwnIsland);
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
        else if (game() != Game::OriginalTown)
            others_->showSettings(settings());
    }

    City cityOn(const Map& map) const {
        City city = game() == Game::Classic
                        ? classic::newCity(map, difficultyIn(*difficulty_), settings().seed)
                    : game() == Game::FreeTown ? town::newFreeTown(map)
                                               : town::newOriginalGame();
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
    QWidget* difficultyLabel_ = nullptr;
    TerrainForm* terrain_ = nullptr;
    QCheckBox* startsEditing_ = named(new QCheckBox, "startsEditing", Tr::tr("Start in Edit mode"),
                                      Tr::tr("Shape the land for free before you play."));
    QLineEdit* seed_ = named(new QLineEdit, "seed", Tr::tr("Seed"),
                             Tr::tr("The same seed and settings always give the same land."));
    LandPreview* preview_ = new LandPreview;
    SeedGrid* others_ = new SeedGrid;
    /// What does not apply to the original town.
    QList<QWidget*> landControls_;
    bool isWaitingToAccept_ = false;
};

} // namespace

void showNewCity(Workspace& workspace) {
    (new NewCityDialog(workspace))->open();
}

} // namespace holm::ui
