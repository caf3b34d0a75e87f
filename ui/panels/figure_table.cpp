#include "ui/panels/figure_table.h"

#include "ui/panels/parts.h"

#include <QGridLayout>
#include <QPainter>

namespace holm::ui {
namespace {

using Kind = FigureTable::Row::Kind;

constexpr int kBarHeight = 4;
constexpr int kGroupGap = 12;
constexpr int kRuleGap = 5;

} // namespace

FigureTable::FigureTable(const QString& objectName, int figureColumns)
    : grid_(new QGridLayout(this)), figureColumns_(figureColumns) {
    setObjectName(objectName);
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(10);
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(0, 1);
}

void FigureTable::setRows(std::vector<Row> rows) {
    rows_ = std::move(rows);
    const int count = static_cast<int>(rows_.size());
    for (int i = 0; i < std::max(count, grid_->rowCount()); ++i) {
        const Row row = i < count ? rows_[i] : Row{};
        const bool isStrong = row.kind == Kind::Heading || row.kind == Kind::Total;
        const int above = row.kind == Kind::Total              ? kRuleGap
                          : row.kind == Kind::Heading && i > 0 ? kGroupGap
                                                               : 0;
        for (int column = 0; column <= figureColumns_; ++column) {
            QLabel* cell = cellAt(i, column);
            cell->setText(column == 0 ? row.label : row.figures.value(column - 1));
            if (cell->font().bold() != isStrong)
                cell->setFont(scaledFont(font(), 1, isStrong ? QFont::Bold : QFont::Normal));
            const bool isMuted = row.kind == Kind::Caption || (column == 0 && !isStrong);
            cell->setForegroundRole(isMuted ? kMutedRole : column == 0 ? QPalette::WindowText : row.tone);
            cell->setContentsMargins(0, above, 0, row.share ? kBarHeight + 4 : 0);
            // Figures stay on one line; a phrase may wrap.
            cell->setWordWrap(column == 0 || row.kind == Kind::Caption || cell->text().size() > 16);
            cell->setVisible(i < count);
        }
    }
    update();
}

QLabel* FigureTable::cellAt(int row, int column) {
    if (QLayoutItem* item = grid_->itemAtPosition(row, column))
        return static_cast<QLabel*>(item->widget());
    QLabel* cell = plainLabel();
    cell->setAlignment(Qt::AlignTop | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
    grid_->addWidget(cell, row, column);
    return cell;
}

void FigureTable::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    for (int i = 0; const Row& row : rows_) {
        const QRect line = cellAt(i++, 0)->geometry();
        if (row.kind == Kind::Total)
            painter.fillRect(0, line.top(), width(), 1, palette().color(kHairlineRole));
        if (!row.share)
            continue;
        QRectF bar(0, line.bottom() - kBarHeight, width(), kBarHeight);
        fillRounded(painter, bar, kBarHeight / 2.0, faded(palette().text().color(), 0.09));
        bar.setWidth(width() * std::clamp(*row.share, 0.0, 1.0));
        fillRounded(painter, bar, kBarHeight / 2.0, palette().color(row.tone));
    }
}

} // namespace holm::ui
