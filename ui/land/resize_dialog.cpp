#include "core/base/text.h"
#include "core/map/names.h"
#include "core/script/commands.h"
#include "core/terrain/reshape.h"
#include "ui/land/dialogs.h"
#include "ui/land/fields.h"
#include "ui/land/map_preview.h"
#include "ui/render/map_renderer.h"
#include "ui/render/palette.h"
#include "ui/toolkit/callout.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/workspace/workspace.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QMainWindow>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>

namespace holm::ui {
namespace {

constexpr int kAnchorsAcross = 3;

class ResizeDialog : public LandDialog {
public:
    explicit ResizeDialog(Workspace& workspace)
        : LandDialog(&workspace.window(), "resizeDialog", Tr::tr("Resize Map"), Tr::tr("Resize")),
          document_(workspace.document()), map_(document_.city().map),
          picture_(render::renderThumbnail(map_, preview_->sizeHint() * devicePixelRatio())) {
        for (int ground = 0; ground < kGroundCount; ++ground)
            fill_->addItem(nameOf(static_cast<Ground>(ground)));
        QFormLayout* form = newForm();
        form->addRow(Tr::tr("Now"), plainLabel(mapSizeText(map_.size())));
        form->addRow(Tr::tr("Size"), size_);
        form->addRow(Tr::tr("Anchor"), makeAnchors());
        form->addRow(fill_->accessibleName(), fill_);
        size_->setMinimumWidth(190);
        content->addLayout(vbox({form, loss_, kStretch}));
        content->addWidget(preview_, 1);

        connect(size_, &SizeField::changed, this, &ResizeDialog::refresh);
        connect(&anchors_, &QButtonGroup::idToggled, this, &ResizeDialog::refresh);
        connect(fill_, &QComboBox::currentIndexChanged, this, &ResizeDialog::refresh);
        preview_->resized = [this] { drawPreview(); };
        size_->setFocus();
        refresh();
    }

    void accept() override {
        if (frame() == map_.bounds() ||
            document_.edit(windowTitle(), Command("resize") << frame().topLeft() << frame().width
                                                            << frame().height << keyOf(fill())))
            QDialog::accept();
    }

private:
    QWidget* makeAnchors() {
        const QStringList names{Tr::tr("Top left"),    Tr::tr("Top"),    Tr::tr("Top right"),
                                Tr::tr("Left"),        Tr::tr("Centre"), Tr::tr("Right"),
                                Tr::tr("Bottom left"), Tr::tr("Bottom"), Tr::tr("Bottom right")};
        auto* box = new QWidget;
        auto* grid = new QGridLayout(box);
        grid->setContentsMargins(0, 4, 0, 4);
        grid->setColumnStretch(kAnchorsAcross, 1);
        for (int id = 0; id < names.size(); ++id) {
            auto* button = asField(new QRadioButton, qPrintable(u"anchor-%1"_s.arg(id)), names[id]);
            button->setChecked(id == names.size() / 2);
            anchors_.addButton(button, id);
            grid->addWidget(button, id / kAnchorsAcross, id % kAnchorsAcross);
        }
        return box;
    }

    CellRect frame() const {
        const int id = anchors_.checkedId();
        return terrain::anchored(map_.size(), size_->mapSize(),
                                 static_cast<terrain::Anchor>(id % kAnchorsAcross),
                                 static_cast<terrain::Anchor>(id / kAnchorsAcross));
    }

    Ground fill() const { return static_cast<Ground>(fill_->currentIndex()); }

    void refresh() {
        const QString loss = lossText(terrain::lossOutside(map_, frame()));
        if (loss.isEmpty())
            loss_->say(Tr::tr("No land is cut off."), {}, kGoodRole);
        else
            loss_->say(Tr::tr("This cuts off:"), loss, kCautionRole);
        drawPreview();
    }

    /// The old map and the new frame together, with what is cut off in shadow.
    void drawPreview() {
        const CellRect all = frame().united(map_.bounds());
        QImage image(QSize(all.width, all.height)
                         .scaled(preview_->pixelSize(), Qt::KeepAspectRatio)
                         .expandedTo({1, 1}),
                     QImage::Format_ARGB32_Premultiplied);
        const double scale = std::max(1.0 * image.width() / all.width, 1.0 * image.height() / all.height);
        const auto placeOf = [&](CellRect cells) {
            return QRectF(QPointF(cells.x - all.x, cells.y - all.y) * scale,
                          QSizeF(cells.width, cells.height) * scale)
                .toRect();
        };
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.fillRect(placeOf(frame()), render::colourOf(fill()));
        painter.drawImage(placeOf(map_.bounds()), picture_);
        for (const QRect& cut : QRegion(placeOf(map_.bounds())) - placeOf(frame()))
            painter.fillRect(cut, faded(Qt::black, 0.55));
        painter.end();
        preview_->setPicture(image);
    }

    Document& document_;
    Map map_;
    MapPreview* preview_ = new MapPreview;
    QImage picture_;
    SizeField* size_ = new SizeField(map_.size());
    QButtonGroup anchors_;
    QComboBox* fill_ = asField(new QComboBox, "fill", Tr::tr("New cells"));
    Callout* loss_ = new Callout(u"loss"_s);
};

} // namespace

void showResize(Workspace& workspace) {
    (new ResizeDialog(workspace))->open();
}

} // namespace holm::ui
