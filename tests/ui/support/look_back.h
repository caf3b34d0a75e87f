#pragma once

#include "tests/ui/support/patience.h"
#include "ui/document/session.h"

#include <QTest>

namespace holm::test {

/// Returns once that month of the past is shown.
inline bool lookBack(ui::Session& session, Timeline::Month month) {
    session.timeMachine().goTo(month);
    return QTest::qWaitFor([&] { return !session.timeMachine().isReplaying(); }, kPatience) &&
           session.isLookingBack();
}

} // namespace holm::test
