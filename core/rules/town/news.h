#pragma once

#include "core/model/reports.h"
#include "core/rules/town/state.h"

namespace holm::town {

void post(State& state, News::Kind kind, Tick tick);
/// Posts what the tick that led to `economy` has brought.
void reportTick(State& state, const Economy& economy);
Notice noticeOf(const News& news);

/// What the town needs next, in a sentence.
QString adviceFor(const Economy& economy);
/// The yearly growth with one more building of each kind, in a line.
QString prospectsText(const Mix& mix);
/// A tick's growth as people a year, with its sign.
QString yearlyGrowthText(Population growth);
/// In thousands with two decimals, as the hall of fame has it.
QString scoreText(Population population);
QString imbalanceText(const Mix& mix);

} // namespace holm::town
