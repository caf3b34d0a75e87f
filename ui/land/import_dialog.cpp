#include "core/base/text.h"
#include "core/script/commands.h"
#include "core/terrain/reshape.h"
#include "core/terrain/settings.h"
#include "ui/land/dialogs.h"
#include "ui/land/fields.h"
#include "ui/land/map_preview.h"
#include "ui/land/terrain_picture.h"
#include "ui/render/map_renderer.h"
#include "ui/toolkit/callout.h"
#include "ui/toolkit/job.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>
#include <QPushButton>
#include <QRadioButton>

namespace holm::ui {
namespace {

struct Imported {
    Map map;
    QImage picture;
    terrain::Loss loss;
};

class ImportDialog : public LandDialog {
public:
    ImportDialog(Workspace& workspace, const QImage& picture)
        : LandDialog(&workspace.window(), "importDialog", Tr::tr("Import Terrain"), Tr::tr("Import")),
          document_(workspace.document()), picture_(picture),
          job_([this](const Imported& imported) { showImported(imported); },
               [this](const QString& message) { loss_->say(message, {}, kBadRole); }) {
        const MapSize own{picture.width(), picture.height()};
        const MapSize present = document_.city().map.size();
        const auto addChoice = [&](const char* objectName, const QString& text, MapSize size) {
            auto* choice = asField(new QRadioButton(text.arg(mapSizeText(size))), objectName,
                                   text.arg(mapSizeText(size)));
            connect(choice, &QRadioButton::toggled, this, [this, size](bool isOn) {
                if (isOn)
                    convert(size);
            });
            return choice;
        };
        QRadioButton* exact = addChoice("exact", Tr::tr("One cell for each pixel: %1"), own);
        QRadioButton* stretch = addChoice("stretch", Tr::tr("Stretch to this map: %1"), present);
        exact->setEnabled(own == present || std::min(own.width, own.height) >= terrain::kSmallestSide);
        stretch->setEnabled(own != present);
        QLabel* note = plainLabel(
            Tr::tr(
                "Each pixel becomes the ground that is nearest in colour. Black and transparent are water, "
                "and white is grass."),
            kMutedRole);
        content->addLayout(vbox({exact, stretch, note, loss_, kStretch}, 10));
        content->addWidget(preview_, 1);
        preview_->resize(preview_->sizeHint());
        QRadioButton* first = exact->isEnabled() ? exact : stretch;
        first->setChecked(true);
        first->setFocus();
    }

    void accept() override {
        if (map_ == document_.city().map || document_.edit(windowTitle(), commands::replaceMap(map_)))
            QDialog::accept();
    }

private:
    void convert(MapSize size) {
        acceptButton->setEnabled(false);
        job_.start([size, city = document_.snapshot(), picture = picture_, bounds = preview_->pixelSize()] {
            const Map map = terrain::withTerrain(*city, terrainIn(picture, size));
            return Imported{map, render::renderThumbnail(map, bounds), terrain::builtLoss(city->map, map)};
        });
    }

    void showImported(const Imported& imported) {
        if (job_.isBusy())
            return;
        map_ = imported.map;
        preview_->setPicture(imported.picture);
        const QString loss = lossText(imported.loss);
        loss_->say(loss.isEmpty() ? QString() : Tr::tr("This removes:"), loss, kCautionRole);
        acceptButton->setEnabled(true);
    }

    Document& document_;
    QImage picture_;
    Map map_;
    MapPreview* preview_ = new MapPreview;
    Callout* loss_ = new Callout(u"loss"_s);
    Job<Imported> job_;
};

} // namespace

void showImport(Workspace& workspace, const QImage& picture) {
    (new ImportDialog(workspace, picture))->open();
}

} // namespace holm::ui
