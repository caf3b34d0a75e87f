#include "core/base/text.h"
#include "ui/panels/feed.h"
#include "ui/panels/panels.h"
#include "ui/toolkit/theme.h"
#include "ui/workspace/actions.h"
#include "ui/workspace/throttle.h"

#include <QDockWidget>
#include <QMainWindow>

namespace holm::ui {
namespace {

QPalette::ColorRole roleOf(Notice::Tone tone) {
    return tone == Notice::Tone::Good ? kGoodRole : tone == Notice::Tone::Alarm ? kBadRole : kCautionRole;
}

/// The newest first. What was said again is listed once, at its latest date.
std::vector<Feed::Entry> entriesOf(const City& city) {
    const RuleSet& rules = city.rules();
    std::vector<Notice> notices = city.simulation().notices(city);
    std::ranges::reverse(notices);
    std::vector<Feed::Entry> entries;
    for (const Notice& notice : notices) {
        const auto isRepeat = [&](const Feed::Entry& later) {
            return later.text == notice.text &&
                   (notice.tone != Notice::Tone::Alarm || later.place == notice.place);
        };
        if (std::ranges::any_of(entries, isRepeat))
            continue;
        // The first steps were never given, and so have no date of their own.
        QString detail = rules.dateText(notice.serial > 0 ? notice.tick : city.tick);
        if (notice.place || notice.overlay)
            detail += u"  ·  "_s + Tr::tr("Click to see");
        entries.push_back(
            {notice.serial, notice.text, detail, roleOf(notice.tone), notice.place, notice.overlay});
    }
    return entries;
}

/// Tells of each notice once, as it comes: by a toast if it is news, and by a dot on the rail.
class Announcer : public QObject {
public:
    Announcer(Workspace& workspace, QDockWidget* feed) : QObject(feed), workspace_(workspace), feed_(feed) {
        Document& document = workspace.document();
        connect(&document, &Document::opened, this, &Announcer::skipPast);
        connect(&document, &Document::travelled, this, &Announcer::skipPast);
        connect(&document, &Document::undone, this, [this] { told_ = std::min(told_, latestSerial()); });
        connect(feed, &QDockWidget::visibilityChanged, this, [feed](bool isVisible) {
            if (isVisible)
                setBadge(feed->toggleViewAction(), false);
        });
        new Throttle(document, &workspace.window(), [this] { announce(); });
        skipPast();
    }

private:
    std::int64_t latestSerial() const {
        const City& city = workspace_.document().city();
        const std::vector<Notice> notices = city.simulation().notices(city);
        return notices.empty() ? -1 : notices.back().serial;
    }

    void skipPast() {
        told_ = latestSerial();
        setBadge(feed_->toggleViewAction(), false);
    }

    void announce() {
        const City& city = workspace_.document().city();
        for (const Notice& notice : city.simulation().notices(city)) {
            if (notice.serial <= told_)
                continue;
            told_ = notice.serial;
            setBadge(feed_->toggleViewAction(), !feed_->isVisible());
            if (notice.tone != Notice::Tone::Advice)
                workspace_.say(notice.text, notice.tone == Notice::Tone::Alarm ? Workspace::Tone::Warning
                                                                               : Workspace::Tone::Plain);
        }
    }

    Workspace& workspace_;
    QDockWidget* feed_;
    std::int64_t told_ = -1;
};

} // namespace

void addAdvice(Workspace& workspace) {
    Document& document = workspace.document();
    auto* feed = new Feed(u"adviceList"_s, Tr::tr("Advice"),
                          Tr::tr("Nothing to report. Advice and news appear here as the city runs."));
    new Throttle(document, feed, [&document, feed] { feed->setEntries(entriesOf(document.city())); });
    QObject::connect(feed, &Feed::picked, feed, [&view = workspace.view()](const Feed::Entry& entry) {
        if (entry.overlay)
            view.setShown(*entry.overlay, true);
        if (entry.place)
            view.jumpTo(*entry.place);
    });
    new Announcer(workspace, addPanel(workspace, u"advice"_s, u"advice"_s, Tr::tr("Advice"), feed, true));
}

} // namespace holm::ui
