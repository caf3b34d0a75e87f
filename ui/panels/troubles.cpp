#include "core/base/text.h"
#include "core/map/names.h"
#include "ui/panels/feed.h"
#include "ui/panels/panels.h"
#include "ui/toolkit/callout.h"
#include "ui/toolkit/job.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/named.h"
#include "ui/workspace/throttle.h"

namespace holm::ui {
namespace {

constexpr std::size_t kMostListed = 200;
constexpr int kSearchMilliseconds = 1000;

std::vector<Feed::Entry> findTroubles(const Snapshot& city) {
    std::vector<Feed::Entry> entries;
    for (const auto& [anchor, trouble] : city->simulation().troubles(*city, kMostListed))
        entries.push_back({anchor.y * kLargestMapSide + anchor.x, nameOf(trouble),
                           placeText(nameOf(city->map[anchor], city->map.kinds()), anchor), toneOf(trouble),
                           anchor});
    return entries;
}

class Troubles : public QWidget {
public:
    explicit Troubles(Workspace& workspace) : document_(workspace.document()), view_(workspace.view()) {
        count_->setContentsMargins(kPanelMargins.left(), 2, kPanelMargins.right(), 4);
        QLayout* foot = vbox({verdict_});
        foot->setContentsMargins(8, 4, 8, 8);
        layOut(this, vbox({count_, {list_, 1}, foot}, 0));

        const auto search = [this] {
            search_.start([city = document_.snapshot()] { return findTroubles(city); });
        };
        new Throttle(document_, this, search, kSearchMilliseconds);
        connect(&document_, &Document::opened, this, [this] {
            search_.cancel();
            list({});
            count_->clear();
        });
        connect(list_, &Feed::picked, this, [this](const Feed::Entry& entry) {
            if (entry.place)
                view_.jumpTo(*entry.place);
            list_->setFocus();
            view_.inspect(entry.place);
            explain();
        });
    }

private:
    void list(std::vector<Feed::Entry> entries) {
        list_->setEntries(std::move(entries));
        const int count = list_->count();
        count_->setText(count == int{kMostListed} ? Tr::tr("The %1 most pressing").arg(count)
                                                  : Tr::tr("%n zone(s) in trouble", nullptr, count));
        explain();
    }

    /// The inspector's answer for the zone that was picked, so that the list can stay open.
    void explain() {
        const City& city = document_.city();
        const std::optional<CellPos> pos = view_.inspected();
        const int row = list_->currentRow();
        const bool isPicked =
            pos && row >= 0 && list_->entries()[row].place == pos && city.map.contains(*pos);
        const Inspection inspection = isPicked ? city.simulation().inspect(city, *pos) : Inspection{};
        verdict_->say(inspection.verdict, inspection.remedy, toneOf(inspection.trouble));
    }

    Document& document_;
    ViewState& view_;
    QLabel* count_ = named(plainLabel({}, kMutedRole), "troubleCount");
    Feed* list_ = new Feed(u"troubleList"_s, Tr::tr("Troubled Zones"));
    Callout* verdict_ = new Callout(u"troubleVerdict"_s);
    Job<std::vector<Feed::Entry>> search_{[this](auto entries) { list(std::move(entries)); },
                                          document_.failureHandler()};
};

} // namespace

void addTroubles(Workspace& workspace) {
    addPanel(workspace, u"troubles"_s, u"warning"_s, Tr::tr("Troubled Zones"), new Troubles(workspace));
}

} // namespace holm::ui
