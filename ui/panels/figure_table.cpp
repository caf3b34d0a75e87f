#include "ui/panels/figure_table.h"

#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"

#include <QBoxLayout>
#include <QPainter>

namespace holm::ui {
namespace {

using Kind = FigureTable::Row::Kind;

constexpr int kBarHeight = 4;
constexpr int kGroupGap = 12;
constexpr int kRuleGap = 5;
/// Anything longer is a phrase, and may wrap.
constexpr int kLongestFigure = 16;

} // namespace

FigureTable::FigureTable(const QString& objectName, int figureColumns) : figureColumns_(figureColumns) {
    setObjectName(objectName);
    layOut(this, vbox({}, 4));
}

void FigureTable::setRows(std::vector<Row> rows) {
    rows_ = std::move(rows);
    while (lines_.size() < rows_.size())
        addLine();
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        if (i < rows_.size())
            fill(lines_[i], rows_[i], i == 0);
        for (QLabel* cell : std::as_const(lines_[i]))
            cell->setVisible(i < rows_.size());
    }
    // A lone figure takes only its own width, which leaves more for its label. Several line up.
    for (int column = 2; column <= figureColumns_; ++column) {
        int widest = 0;
        for (std::size_t i = 0; i < rows_.size(); ++i)
            widest = std::max(widest,
                              lines_[i][column]->fontMetrics().horizontalAdvance(lines_[i][column]->text()));
        for (const Line& line : lines_)
            line[column]->setMinimumWidth(widest + 2);
    }
    update();
}

void FigureTable::addLine() {
    QBoxLayout* box = hbox({}, 10);
    static_cast<QBoxLayout*>(layout())->addLayout(box);
    Line& line = lines_.emplace_back();
    for (int column = 0; column <= figureColumns_; ++column) {
        line.append(plainLabel());
        line.last()->setAlignment(Qt::AlignTop | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
        box->addWidget(line.last(), column == 0 ? 1 : 0);
    }
}

void FigureTable::fill(const Line& line, const Row& row, bool isFirst) {
    const bool isStrong = row.kind == Kind::Heading || row.kind == Kind::Total;
    const int above = row.kind == Kind::Total                 ? kRuleGap
                      : row.kind == Kind::Heading && !isFirst ? kGroupGap
                                                              : 0;
    for (int column = 0; QLabel * cell : line) {
        const bool isLabel = column == 0;
        cell->setText(isLabel ? row.label : row.figures.value(column - 1));
        if (cell->font().bold() != isStrong)
            cell->setFont(scaledFont(font(), 1, isStrong ? QFont::Bold : QFont::Normal));
        const bool isMuted = row.kind == Kind::Caption || (isLabel && !isStrong);
        cell->setForegroundRole(isMuted ? kMutedRole : isLabel ? QPalette::WindowText : row.tone);
        cell->setContentsMargins(0, above, 0, row.share ? kBarHeight + 4 : 0);
        cell->setWordWrap(isLabel || cell->text().size() > kLongestFigure);
        ++column;
    }
}

void FigureTable::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    for (int i = 0; const Row& row : rows_) {
        const QRect line = lines_[i++].first()->geometry();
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
