#include "ui/scenarios/event_list.h"

#include "core/base/text.h"
#include "ui/toolkit/buttons.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/named.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QTableWidget>
#include <QToolButton>

namespace holm::ui {
namespace {

enum EventColumn { kDisaster, kMonths, kRemove, kColumnCount };

} // namespace

EventList::EventList(const RuleSet& rules) : rules_(rules), table_(new QTableWidget(0, kColumnCount)) {
    table_->setObjectName("events");
    table_->setHorizontalHeaderLabels({Tr::tr("Disaster"), Tr::tr("Months after the start"), {}});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(kDisaster, QHeaderView::Stretch);
    table_->verticalHeader()->hide();
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    QToolButton* adder = iconButton("addEvent", u"add"_s, Tr::tr("Add an event"));
    adder->setEnabled(!rules.disasters.empty());
    setFocusPolicy(Qt::TabFocus);
    setFocusProxy(adder);
    connect(adder, &QToolButton::clicked, this, [this] {
        add({std::llround(std::ceil(ticksPerMonth())), &rules_.disasters.front()});
        table_->scrollToBottom();
    });

    layOut(this, hbox({table_, {adder, 0, Qt::AlignTop}}));
}

void EventList::add(const Scenario::Event& event) {
    auto* disaster = named(new QComboBox, "eventDisaster", table_->horizontalHeaderItem(kDisaster)->text());
    for (const DisasterKind& kind : rules_.disasters)
        disaster->addItem(kind.name.text());
    disaster->setCurrentIndex(static_cast<int>(event.disaster - rules_.disasters.data()));

    auto* months = named(new QDoubleSpinBox, "eventMonths", table_->horizontalHeaderItem(kMonths)->text());
    months->setRange(1 / ticksPerMonth(), 12 * Scenario::kMostYears);
    months->setValue(static_cast<double>(event.tick) / ticksPerMonth());

    QToolButton* remover = iconButton("removeEvent", u"remove"_s, Tr::tr("Remove this event"));
    const int row = table_->rowCount();
    table_->insertRow(row);
    table_->setCellWidget(row, kDisaster, disaster);
    table_->setCellWidget(row, kMonths, months);
    table_->setCellWidget(row, kRemove, remover);
    connect(remover, &QToolButton::clicked, this,
            [this, place = QPersistentModelIndex(table_->model()->index(row, 0))] {
                table_->removeRow(place.row());
            });
}

std::vector<Scenario::Event> EventList::events() const {
    std::vector<Scenario::Event> events;
    events.reserve(table_->rowCount());
    for (int row = 0; row < table_->rowCount(); ++row) {
        const double months = static_cast<QDoubleSpinBox*>(table_->cellWidget(row, kMonths))->value();
        const int disaster = static_cast<QComboBox*>(table_->cellWidget(row, kDisaster))->currentIndex();
        events.push_back({std::llround(months * ticksPerMonth()), &rules_.disasters[disaster]});
    }
    return events;
}

} // namespace holm::ui
