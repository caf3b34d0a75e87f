#include "core/base/text.h"
#include "ui/panels/figure_table.h"
#include "ui/panels/panels.h"
#include "ui/render/icons.h"
#include "ui/toolkit/buttons.h"
#include "ui/toolkit/callout.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/named.h"
#include "ui/workspace/throttle.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QPushButton>

namespace holm::ui {
namespace {

using Row = FigureTable::Row;

std::vector<Row> rowsOf(const Inspection& inspection) {
    std::vector<Row> rows;
    if (const auto& odds = inspection.odds) {
        // The odds of one tick are small, so the bars show them against each other.
        const double both = std::max(odds->grow + odds->decline, 1e-9);
        rows.push_back({Tr::tr("Odds in a week"), {}, Row::Kind::Heading});
        rows.push_back({Tr::tr("Grows"), {percentText(odds->grow, 1)}, {}, kGoodRole, odds->grow / both});
        rows.push_back(
            {Tr::tr("Declines"), {percentText(odds->decline, 1)}, {}, kBadRole, odds->decline / both});
    }
    if (!inspection.facts.empty())
        rows.push_back({Tr::tr("Details"), {}, Row::Kind::Heading});
    for (const Inspection::Fact& fact : inspection.facts)
        rows.push_back({fact.label, {fact.value}});
    for (const Inspection::Sum& sum : inspection.sums) {
        rows.push_back(
            {sum.label, {sum.total < 0 ? signedText(sum.total) : numberText(sum.total)}, Row::Kind::Heading});
        for (const Inspection::Term& term : sum.terms)
            rows.push_back({term.label, {signedText(term.value)}});
    }
    return rows;
}

class Inspector : public QWidget {
public:
    explicit Inspector(Workspace& workspace) : document_(workspace.document()), view_(workspace.view()) {
        overlay_->setCheckable(true);

        QLayout* heading = vbox({title_, subtitle_}, 1);
        QLayout* buttons = hbox({place_, overlay_}, 6);
        layOut(this, vbox({heading, verdict_, buttons, figures_, kStretch}, kPanelSpacing), kPanelMargins);

        auto* throttle = new Throttle(document_, this, [this] { refresh(); });
        connect(&view_, &ViewState::inspectedChanged, throttle, &Throttle::requestNow);
        connect(&view_, &ViewState::overlaysChanged, throttle, &Throttle::requestNow);
        connect(place_, &QPushButton::clicked, this,
                [this] { view_.jumpTo(shown_.place.value_or(shown_.area.centre())); });
        connect(overlay_, &QPushButton::clicked, this, [this](bool isOn) {
            if (shown_.overlay)
                view_.setShown(*shown_.overlay, isOn);
        });
    }

private:
    void refresh() {
        const City& city = document_.city();
        const std::optional<CellPos> pos = view_.inspected();
        const bool hasCell = pos && city.map.contains(*pos);
        shown_ = hasCell ? city.simulation().inspect(city, *pos) : Inspection{};

        showText(title_, shown_.title);
        subtitle_->setText(
            hasCell
                ? Tr::tr("Column %1, row %2").arg(pos->x).arg(pos->y)
                : Tr::tr("Click anything on the map with the Inspect tool to see how it is doing, and why."));
        verdict_->say(shown_.verdict, shown_.remedy, toneOf(shown_.trouble));
        figures_->setRows(rowsOf(shown_));
        place_->setVisible(hasCell);
        overlay_->setVisible(shown_.overlay != nullptr);
        if (shown_.overlay) {
            overlay_->setText(shown_.overlay->name.text());
            overlay_->setIcon(render::overlayIcon(*shown_.overlay));
            overlay_->setChecked(view_.shows(*shown_.overlay));
        }
    }

    Document& document_;
    ViewState& view_;
    Inspection shown_;
    QLabel* title_ = named(headingLabel({}, 1.25), "inspectorTitle");
    QLabel* subtitle_ = plainLabel({}, kMutedRole);
    Callout* verdict_ = new Callout(u"verdict"_s);
    QPushButton* place_ = pushButton("showPlace", Tr::tr("Show Me"));
    QPushButton* overlay_ = pushButton("showOverlay", {}, Tr::tr("Show the overlay that explains it"));
    FigureTable* figures_ = new FigureTable(u"inspectorFigures"_s, 1);
};

} // namespace

QDockWidget* addInspector(Workspace& workspace) {
    ViewState& view = workspace.view();
    QDockWidget* dock = addPanel(workspace, u"inspector"_s, u"inspect"_s, Tr::tr("Inspector"),
                                 scrolling(new Inspector(workspace)));
    QObject::connect(&workspace.document(), &Document::opened, dock, [&view] { view.inspect({}); });
    QObject::connect(&view, &ViewState::inspectedChanged, dock, [&view, &window = workspace.window(), dock] {
        // Someone who is going down the list of troubled zones keeps the list.
        const QWidget* focus = window.focusWidget();
        if (view.inspected() && !(focus && focus->objectName() == u"troubleList")) {
            if (dock->isHidden()) {
                dock->show();
                if (!dock->isFloating())
                    window.resizeDocks({dock}, {window.height() / 2}, Qt::Vertical);
            }
            dock->raise();
        }
    });
    return dock;
}

} // namespace holm::ui
