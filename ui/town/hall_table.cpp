#include "ui/town/hall_table.h"

#include "core/base/text.h"
#include "core/rules/town/news.h"
#include "ui/toolkit/theme.h"

#include <QHeaderView>

namespace holm::ui {
namespace {

enum HallColumn : std::uint8_t { kName, kInput, kWhen, kScore, kColumnCount };

QString whenText(const town::Fame& entry) {
    switch (entry.source) {
    case town::Fame::Source::Published: return Tr::tr("Published");
    case town::Fame::Source::Solver: return Tr::tr("Solver");
    case town::Fame::Source::Local: break;
    }
    return QLocale().toString(entry.date, QLocale::ShortFormat);
}

} // namespace

HallTable::HallTable() {
    setObjectName("hallOfFame");
    setAccessibleName(Tr::tr("Hall of Fame"));
    setHeaderLabels({Tr::tr("Name"), Tr::tr("Played by"), Tr::tr("From"), Tr::tr("Score")});
    headerItem()->setTextAlignment(kScore, Qt::AlignRight | Qt::AlignVCenter);
    headerItem()->setToolTip(kScore, Tr::tr("The final population, in thousands."));
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(kName, QHeaderView::Stretch);
}

void HallTable::display(const std::vector<town::Fame>& entries, const std::optional<town::Fame>& mine) {
    constexpr int kRowPadding = 10;
    constexpr int kColumnPadding = 24;
    clear();
    for (const town::Fame& entry : entries) {
        const QString input = entry.input == town::Input::Keyboard ? Tr::tr("Keyboard") : Tr::tr("Mouse");
        auto* row =
            new QTreeWidgetItem(this, {entry.name, input, whenText(entry), town::scoreText(entry.score)});
        row->setTextAlignment(kScore, Qt::AlignRight | Qt::AlignVCenter);
        row->setForeground(kWhen, palette().brush(kMutedRole));
        for (int column = 0; column < kColumnCount; ++column) {
            row->setSizeHint(column, {fontMetrics().horizontalAdvance(row->text(column)) + kColumnPadding,
                                      fontMetrics().height() + kRowPadding});
            if (entry == mine) {
                row->setFont(column, scaledFont(font(), 1, QFont::DemiBold));
                row->setBackground(column, faded(palette().highlight().color(), 0.18));
            }
        }
        if (entry == mine)
            scrollToItem(row);
    }
}

} // namespace holm::ui
