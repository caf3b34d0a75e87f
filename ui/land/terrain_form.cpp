#include "ui/land/terrain_form.h"

#include "core/base/text.h"
#include "ui/land/fields.h"
#include "ui/toolkit/layouts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace holm::ui {
namespace {

constexpr auto kSizes =
    std::to_array<MapSize>({{64, 64}, {120, 100}, {256, 256}, {512, 512}, {1024, 1024}, {2048, 2048}});

QSlider* newSlider(const char* objectName, const QString& name, const QString& toolTip) {
    return asField(new QSlider(Qt::Horizontal), objectName, name, toolTip);
}

} // namespace

TerrainForm::TerrainForm(QFormLayout& form, QObject* parent)
    : QObject(parent), sizes_(asField(new QComboBox, "size", Tr::tr("Size"))),
      size_(new SizeField(terrain::Settings{}.size)),
      preset_(asField(new QComboBox, "preset", Tr::tr("Land"))),
      water_(newSlider("water", Tr::tr("Water"), Tr::tr("The share of the map."))),
      forest_(newSlider("forest", Tr::tr("Forest"), Tr::tr("The share of the land."))),
      rock_(newSlider("rock", Tr::tr("Rock"), Tr::tr("The share of the land."))),
      rivers_(newSlider("rivers", Tr::tr("Rivers"), Tr::tr("A larger map has more rivers than this."))),
      spacing_(newSlider("spacing", Tr::tr("Spacing"),
                         Tr::tr("Seeds that are further apart give broader woods and smoother coasts."))) {
    for (const MapSize size : kSizes)
        sizes_->addItem(mapSizeText(size));
    sizes_->addItem(Tr::tr("Custom"));
    for (const terrain::Preset preset : terrain::kPresets)
        preset_->addItem(terrain::nameOf(preset));
    form.addRow(sizes_->accessibleName(), sizes_);
    form.addRow(QString(), size_);
    form.addRow(preset_->accessibleName(), preset_);
    addSlider(form, water_, 0, terrain::kMostWater, true);
    addSlider(form, forest_, 0, terrain::kMostForest, true);
    addSlider(form, rock_, 0, terrain::kMostRock, true);
    addSlider(form, rivers_, 0, terrain::kMostRivers, false);
    addSlider(form, spacing_, terrain::kLeastSpacing, terrain::kMostSpacing, false);

    connect(sizes_, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(kSizes))
            size_->setMapSize(kSizes[index]);
        else
            size_->setFocus(Qt::TabFocusReason);
    });
    connect(size_, &SizeField::changed, this, [this] {
        sizes_->setCurrentIndex(
            static_cast<int>(std::ranges::find(kSizes, size_->mapSize()) - kSizes.begin()));
        keepInRange();
    });
    connect(preset_, &QComboBox::currentIndexChanged, this, &TerrainForm::usePreset);
    size_->setMapSize(size_->mapSize());
    usePreset();
}

terrain::Settings TerrainForm::settings() const {
    return {.preset = terrain::kPresets.at(preset_->currentIndex()),
            .size = size_->mapSize(),
            .water = water_->value(),
            .forest = forest_->value(),
            .rock = rock_->value(),
            .spacing = spacing_->value(),
            .rivers = rivers_->value()};
}

void TerrainForm::setMapSize(MapSize size) {
    size_->setMapSize(size);
}

QList<QWidget*> TerrainForm::sliders() const {
    return {water_, forest_, rock_, rivers_, spacing_};
}

void TerrainForm::addSlider(QFormLayout& form, QSlider* slider, int least, int most, bool isShare) {
    slider->setRange(least, most);
    slider->setPageStep(isShare ? 10 : 2);
    auto* figure = new QLabel;
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figure->setFixedWidth(figure->fontMetrics().horizontalAdvance(percentText(1)));
    const auto showFigure = [=] {
        figure->setText(isShare ? percentText(slider->value() / 100.0) : numberText(slider->value()));
    };
    showFigure();
    connect(slider, &QSlider::valueChanged, this, showFigure);
    connect(slider, &QSlider::valueChanged, this, &TerrainForm::keepInRange);
    form.addRow(slider->accessibleName(), hbox({{slider, 1}, figure}));
}

void TerrainForm::usePreset() {
    const terrain::Settings usual = terrain::defaultSettings(settings().preset);
    {
        const QSignalBlocker oneChange(this);
        keepInRange();
        water_->setValue(usual.water);
        rock_->setValue(usual.rock);
        forest_->setValue(usual.forest);
        rivers_->setValue(usual.rivers);
        spacing_->setValue(usual.spacing);
    }
    emit changed();
}

void TerrainForm::keepInRange() {
    const terrain::Settings now = settings();
    if (now.preset == terrain::Preset::Sea)
        water_->setRange(100, 100);
    else
        water_->setRange(terrain::leastWater(now.preset, now.size), terrain::kMostWater);
    forest_->setValue(std::min(now.forest, 100 - now.rock));
    emit changed();
}

} // namespace holm::ui
