#include "core/base/text.h"
#include "core/terrain/reshape.h"
#include "ui/land/dialogs.h"
#include "ui/land/fields.h"
#include "ui/land/game_form.h"
#include "ui/land/land_preview.h"
#include "ui/land/seed_grid.h"
#include "ui/land/terrain_form.h"
#include "ui/render/icons.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/screen_room.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSettings>

namespace holm::ui {
namespace {

constexpr auto kSizeSetting = "newCity/size";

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

        connect(game_, &GameForm::gameChanged, this, &NewCityDialog::refresh);
        connect(terrain_, &TerrainForm::changed, this, &NewCityDialog::refresh);
        connect(seed_, &QLineEdit::textChanged, this, &NewCityDialog::refresh);
        connect(others_, &SeedGrid::picked, this,
                [this](quint64 seed) { seed_->setText(QString::number(seed)); });
        connect(preview_, &LandPreview::ready, this, &NewCityDialog::takePreview);
        connect(others_, &SeedGrid::failed, preview_, &LandPreview::setCaption);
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
        startsEditing_->setText(startsEditing_->accessibleName());
        QFormLayout* form = newForm();
        QWidget* panel = layOut(new QWidget, form, {0, 0, 4, 0});
        form->addRow(name_->accessibleName(), name_);
        game_ = new GameForm(*form, this);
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

        return vbox({{preview_, 1}, hbox({caption, {seed_, 1}, shuffle_, watch_}, 8)}, 10);
    }

    void recallChoices() {
        const QSettings saved;
        if (const QSize size = saved.value(kSizeSetting).toSize(); size.isValid())
            terrain_->setMapSize({size.width(), size.height()});
    }

    void rememberChoices() const {
        QSettings saved;
        saved.setValue(kSizeSetting, QSize(settings().size.width, settings().size.height));
        game_->remember();
    }

    terrain::Settings settings() const {
        terrain::Settings settings = terrain_->settings();
        settings.seed = seed_->text().toULongLong();
        return settings;
    }

    void refresh() {
        const auto ownIsland = game_->game().kind.ownIsland;
        const bool hasOwnIsland = ownIsland != nullptr;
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
            preview_->showMap(withSeaAround(ownIsland()));
        else
            preview_->grow(settings());
    }

    /// As it is seen in the game.
    static Map withSeaAround(const Map& island) {
        const int shortfall = terrain::kSmallestSide - std::min(island.width(), island.height());
        const int margin = std::max(3, (shortfall + 1) / 2);
        return terrain::reframed(island, island.bounds().grown(margin), Ground::Water);
    }

    void takePreview() {
        acceptButton->setEnabled(preview_->land()->failure.isEmpty());
        if (isWaitingToAccept_)
            accept();
        else if (!others_->isHidden())
            others_->showSettings(settings());
    }

    City cityOn(const Map& map) const {
        City city = game_->game().start(map, settings().seed, game_->settings());
        if (const QString name = name_->text().trimmed(); !name.isEmpty())
            city.name = name;
        if (startsEditing_->isEnabled() && startsEditing_->isChecked())
            city.mode = Mode::Edit;
        return city;
    }

    Workspace& workspace_;
    QLineEdit* name_ = newNameField(Tr::tr("New City"));
    GameForm* game_ = nullptr;
    TerrainForm* terrain_ = nullptr;
    QCheckBox* startsEditing_ = asField(new QCheckBox, "startsEditing", Tr::tr("Start in Edit mode"),
                                        Tr::tr("Shape the land for free before you play."));
    QLineEdit* seed_ = asField(new QLineEdit, "seed", Tr::tr("Seed"),
                               Tr::tr("The same seed and settings always give the same land."));
    QPushButton* shuffle_ = asField(new QPushButton(render::icon(u"dice"_s), Tr::tr("Shuffle")), "shuffle",
                                    Tr::tr("Shuffle"), Tr::tr("Try other seeds."));
    QPushButton* watch_ =
        asField(new QPushButton(render::icon(u"play"_s), Tr::tr("Watch It Grow")), "watchGrowth",
                Tr::tr("Watch It Grow"), Tr::tr("See how this land comes about."));
    LandPreview* preview_ = new LandPreview;
    SeedGrid* others_ = new SeedGrid;
    /// What does not apply to a game with its own island.
    QList<QWidget*> landControls_;
    /// What does not apply to open sea either.
    QList<QWidget*> growthControls_;
    bool isCompact_ = false;
    bool wasSea_ = false;
    bool isWaitingToAccept_ = false;
};

} // namespace

void showNewCity(Workspace& workspace) {
    (new NewCityDialog(workspace))->open();
}

} // namespace holm::ui
