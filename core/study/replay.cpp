#include "core/study/replay.h"
#include "core/script/commands.h"
#include "core/script/script.h"

namespace holm {
namespace {

/// About this many cells are played between two chances to cancel.
constexpr Tick kCellsPerBatch = 1 << 20;

} // namespace

std::shared_ptr<const City> Replay::play(const ProgressMonitor& monitor) const {
    auto city = std::make_shared<City>(*start);
    if (historySource) {
        History records = historySource->history;
        if (const Tick shift = (start->tick - startAge) - (historySource->tick - historySourceAge);
            shift != 0)
            records.shift(shift);
        city->history.takeRecordsFrom(records, start->tick);
    }
    Tick age = startAge;
    const auto playUntil = [&](Tick until) {
        const Tick batch = std::max<Tick>(1, kCellsPerBatch / city->map.size().area());
        while (age < until) {
            monitor.report(static_cast<double>(age - startAge) / static_cast<double>(endAge - startAge));
            if (monitor.isCancelled())
                return false;
            const Tick ticks = std::min(batch, until - age);
            city->advance(ticks);
            age += ticks;
        }
        return true;
    };
    for (const LoggedCommand& logged : commands) {
        if (!playUntil(logged.age))
            return nullptr;
        perform(*city, logged.command);
    }
    if (!playUntil(endAge))
        return nullptr;
    city->settle();
    return city;
}

QString Replay::script() const {
    QString lines;
    Tick age = startAge;
    const auto waitUntil = [&](Tick until) {
        for (Tick ticks = 0; age < until; age += ticks) {
            ticks = std::min(until - age, ScriptOptions().longestWait);
            lines += u"wait %1\n"_s.arg(ticks);
        }
    };
    for (const LoggedCommand& logged : commands) {
        waitUntil(logged.age);
        lines += logged.command.text() + u'\n';
    }
    waitUntil(endAge);
    return lines;
}

} // namespace holm
