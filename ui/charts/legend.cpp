#include "ui/charts/legend.h"

#include "core/base/text.h"
#include "ui/charts/annotations.h"
#include "ui/workspace/actions.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>
#include <QScrollBar>

namespace holm::ui::charts {
namespace {

constexpr int kSwatchSide = 10;
constexpr int kInset = 4;
constexpr int kTextLeft = 21;
constexpr int kMarkersWidth = 33;
constexpr int kGroupGap = 6;
constexpr int kWidestEntry = 190;

int textLeftOf(const LegendEntry& entry) {
    return entry.colour ? kTextLeft : kTextLeft - kSwatchSide + kMarkersWidth;
}

} // namespace

int widthOf(const LegendEntry& entry, const ChartStyle& style) {
    return std::min(kWidestEntry,
                    textLeftOf(entry) + QFontMetrics(style.font).horizontalAdvance(entry.label) + kInset + 2);
}

void paintEntry(QPainter& painter, const QRect& rect, const LegendEntry& entry, const ChartStyle& style) {
    const QRectF swatch(rect.left() + kInset, rect.top() + (rect.height() - kSwatchSide) / 2.0, kSwatchSide,
                        kSwatchSide);
    if (entry.colour) {
        painter.setPen(QPen(*entry.colour, 1.2));
        painter.setBrush(entry.isOn ? QBrush(*entry.colour) : QBrush());
        painter.drawRoundedRect(swatch.adjusted(0.6, 0.6, -0.6, -0.6), 2.5, 2.5);
    } else {
        QPointF centre = swatch.center();
        for (const Marker::Kind kind : {Marker::Kind::Disaster, Marker::Kind::Tax, Marker::Kind::Build}) {
            paintMarker(painter, centre, kind, entry.isOn ? style.colourOf(kind) : style.faded(0.25));
            centre.rx() += kMarkersWidth / 3.0;
        }
    }
    const QRect text = rect.adjusted(textLeftOf(entry), 0, -kInset, 0);
    painter.setFont(style.font);
    painter.setPen(entry.isOn ? style.ink : style.faded(0.55));
    painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                     QFontMetrics(style.font).elidedText(entry.label, Qt::ElideRight, text.width()));
}

class Legend::Switch : public QAbstractButton {
public:
    Switch() {
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
    }

    void setEntry(const LegendEntry& entry) {
        entry_ = entry;
        setObjectName(u"legend-"_s + entry.key);
        setAccessibleName(entry.label);
        setAccessibleDescription(entry.toolTip);
        setToolTip(plainToolTip(entry.toolTip));
        setChecked(entry.isOn);
        setFixedHeight(fontMetrics().height() + 1 + gap());
        update();
    }
    const QString& key() const { return entry_.key; }

protected:
    void paintEvent(QPaintEvent*) override {
        const ChartStyle style(palette(), font());
        const QRect row = rect().adjusted(0, gap(), 0, 0);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().color(QPalette::Highlight)) : QPen(Qt::NoPen));
        painter.setBrush(underMouse() ? QBrush(style.faded(0.08)) : QBrush());
        painter.drawRoundedRect(QRectF(row).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        paintEntry(painter, row, entry_, style);
    }

private:
    int gap() const { return entry_.startsGroup ? kGroupGap : 0; }

    LegendEntry entry_;
};

Legend::Legend() : column_(new QVBoxLayout(new QWidget)) {
    setObjectName("chart-legend");
    setAccessibleName(Tr::tr("Legend"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setWidgetResizable(true);
    column_->setContentsMargins(2, 4, 4, 2);
    column_->setSpacing(0);
    column_->addStretch();
    setWidget(column_->parentWidget());
    widget()->setBackgroundRole(QPalette::Base);
}

void Legend::setEntries(std::vector<LegendEntry> entries) {
    if (entries == entries_)
        return;
    entries_ = std::move(entries);
    while (switches_.size() < entries_.size()) {
        Switch* added = switches_.emplace_back(new Switch);
        column_->insertWidget(column_->count() - 1, added);
        connect(added, &QAbstractButton::clicked, this,
                [this, added](bool isOn) { emit toggled(QString(added->key()), isOn); });
    }
    int width = 0;
    for (std::size_t index = 0; index < switches_.size(); ++index) {
        const bool isUsed = index < entries_.size();
        switches_[index]->setEntry(isUsed ? entries_[index] : LegendEntry());
        switches_[index]->setVisible(isUsed);
        if (isUsed)
            width = std::max(width, widthOf(entries_[index], {palette(), font()}));
    }
    setFixedWidth(width + 6 + verticalScrollBar()->sizeHint().width());
}

} // namespace holm::ui::charts
