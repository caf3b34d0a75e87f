#include "ui/map/map_legend.h"

#include "core/base/text.h"
#include "ui/document/snapshot_source.h"
#include "ui/document/view_state.h"
#include "ui/map/map_input.h"
#include "ui/map/map_view.h"
#include "ui/render/palette.h"
#include "ui/toolkit/theme.h"
#include "ui/workspace/throttle.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace holm::ui {
namespace {

constexpr int kWidth = 280;
constexpr int kPadding = 10;

/// The colours from one end of the scale to the other, with a pin at the pointer's value.
class Scale : public QWidget {
public:
    Scale() { setFixedHeight(12); }

    void display(const Overlay* overlay, std::uint8_t pinned) {
        if (overlay == overlay_ && pinned == pinned_)
            return;
        overlay_ = overlay;
        pinned_ = pinned;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        if (!overlay_)
            return;
        QPainter painter(this);
        const QRectF bar = QRectF(rect()).adjusted(0, 2, 0, -2);
        if (overlay_->style == Overlay::Style::Power) {
            const double half = bar.width() / 2 + 2;
            fillRounded(painter, bar.adjusted(0, 0, -half, 0), 4,
                        render::colourOf(*overlay_, OverlayField::kDead));
            fillRounded(painter, bar.adjusted(half, 0, 0, 0), 4,
                        render::colourOf(*overlay_, OverlayField::kLive));
            return;
        }
        constexpr int kStops = 16;
        QLinearGradient gradient(bar.topLeft(), bar.topRight());
        for (int i = 0; i <= kStops; ++i)
            gradient.setColorAt(1.0 * i / kStops,
                                render::colourOf(*overlay_, OverlayField::shadeOf(1.0 * i / kStops)));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(gradient);
        painter.drawRoundedRect(bar, 4, 4);
        if (pinned_ == OverlayField::kClear)
            return;
        const double share =
            1.0 * (pinned_ - OverlayField::kLowest) / (OverlayField::kHighest - OverlayField::kLowest);
        painter.setPen(Qt::black);
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(QRectF(0.5 + share * (width() - 5), 0.5, 4, height() - 1), 2, 2);
    }

private:
    const Overlay* overlay_ = nullptr;
    std::uint8_t pinned_ = OverlayField::kClear;
};

} // namespace

class MapLegend::Section : public QWidget {
public:
    explicit Section(const QString& name) {
        setObjectName(name);
        const auto label = [&](const QString& part, double size, QFont::Weight weight = QFont::Normal) {
            auto* made = new QLabel;
            made->setObjectName(name + part);
            made->setTextFormat(Qt::PlainText);
            made->setFont(scaledFont(font(), size, weight));
            return made;
        };
        title_ = label(u"Title"_s, 1, QFont::Bold);
        value_ = label(u"Value"_s, 1);
        value_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        value_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        low_ = label(u"Low"_s, 0.86);
        high_ = label(u"High"_s, 0.86);
        high_->setAlignment(value_->alignment());
        summary_ = label(u"Summary"_s, 0.9);
        summary_->setWordWrap(true);
        summary_->setForegroundRole(kMutedRole);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        const auto addPair = [&](QLabel* left, QLabel* right) {
            auto* row = new QHBoxLayout;
            row->addWidget(left);
            row->addWidget(right, 1);
            column->addLayout(row);
        };
        addPair(title_, value_);
        column->addWidget(scale_);
        addPair(low_, high_);
        column->addWidget(summary_);
    }

    void explain(const City& city, const Overlay* overlay) {
        overlay_ = overlay;
        setVisible(overlay != nullptr);
        if (!overlay)
            return;
        const OverlayLegend legend = overlay->legend(city);
        title_->setText(overlay->name.text());
        low_->setText(legend.low);
        high_->setText(legend.high);
        summary_->setText(legend.summary);
    }

    void showValue(const City& city, std::optional<CellPos> pos) {
        // A city with other rules may have been opened a moment ago.
        if (!overlay_ || overlay_ != city.rules().findOverlay(overlay_->key))
            return;
        const bool isOnMap = pos && city.map.contains(*pos);
        value_->setText(isOnMap ? overlay_->textAt(city, *pos) : QString());
        // A long value takes the title's place for as long as it is shown.
        title_->setVisible(title_->sizeHint().width() + value_->sizeHint().width() < kWidth - 3 * kPadding);
        scale_->display(overlay_, isOnMap ? overlay_->field(city, CellRect::square(*pos)).at(*pos)
                                          : OverlayField::kClear);
    }

private:
    const Overlay* overlay_ = nullptr;
    Scale* scale_ = new Scale;
    QLabel* title_;
    QLabel* value_;
    QLabel* low_;
    QLabel* high_;
    QLabel* summary_;
};

MapLegend::MapLegend(const SnapshotSource& source, ViewState& view, MapView& map)
    : MapCard(&map), source_(source), view_(view), map_(map), tint_(new Section(u"tintLegend"_s)),
      power_(new Section(u"powerLegend"_s)) {
    setObjectName(u"legend"_s);
    setAccessibleName(Tr::tr("Legend"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(kPadding, kPadding - 2, kPadding, kPadding - 2);
    column->setSpacing(kPadding);
    column->addWidget(power_);
    column->addWidget(tint_);
    hide();

    new Throttle(source, this, [this] { refresh(); });
    connect(&source, &SnapshotSource::opened, this, &MapLegend::refresh);
    connect(&view, &ViewState::overlaysChanged, this, &MapLegend::refresh);
    connect(&map.input(), &MapInput::moved, this, &MapLegend::showValues);
    connect(&map, &MapView::resized, this, &MapLegend::place);
}

void MapLegend::refresh() {
    const City& city = source_.city();
    tint_->explain(city, render::tintAmong(view_.overlays(), city.rules()));
    power_->explain(city, render::powerAmong(view_.overlays(), city.rules()));
    showValues();
    place();
    setVisible(!tint_->isHidden() || !power_->isHidden());
}

void MapLegend::showValues() {
    tint_->showValue(source_.city(), map_.input().cell());
    power_->showValue(source_.city(), map_.input().cell());
}

void MapLegend::place() {
    layout()->activate();
    const int height =
        layout()->hasHeightForWidth() ? layout()->totalHeightForWidth(kWidth) : sizeHint().height();
    setGeometry(kMargin, map_.height() - kMargin - height, kWidth, height);
}

} // namespace holm::ui
