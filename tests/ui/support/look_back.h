#pragma once

#include "tests/ui/support/patience.h"
#include "ui/document/document.h"

#include <QTest>

namespace holm::test {

/// Returns once that month of the past is shown.
inline bool lookBack(ui::Document& document, Timeline::Month month) {
    document.timeMachine().goTo(month);
    return QTest::qWaitFor([&] { return !document.timeMachine().isReplaying(); }, kPatience) &&
           document.isLookingBack();
}

} // namespace holm::test
