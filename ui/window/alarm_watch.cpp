#include "ui/window/alarm_watch.h"

#include "core/base/text.h"
#include "ui/window/workspace.h"

namespace holm::ui {

void watchForAlarms(Workspace& workspace) {
    Session& session = workspace.session();
    const auto seen = std::make_shared<Tick>(session.city().tick);
    QObject::connect(&session, &Session::cityChanged, &session,
                     [&session, seen] { *seen = session.city().tick; });
    QObject::connect(&session, &Session::advanced, &session, [&workspace, &session, seen] {
        if (!session.isRunning() || session.speed() <= Speed::Normal || session.speed() == Speed::Fastest)
            return;
        if (std::ranges::none_of(session.city().rules().notices(), [&](const Notice& notice) {
                return notice.tick > *seen && notice.tone == Notice::Tone::Alarm && notice.place;
            }))
            return;
        session.setSpeed(Speed::Normal);
        workspace.say(Tr::tr("The city has slowed to normal speed."));
    });
}

} // namespace holm::ui
