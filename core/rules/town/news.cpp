#include "core/rules/town/news.h"

#include "core/base/text.h"
#include "core/rules/town/simulation.h"

#include <QLocale>

namespace holm::town {
namespace {

using Kind = News::Kind;

std::optional<Kind> trendOf(const Economy& economy) {
    if (economy.isHopeless())
        return Kind::Hopeless;
    if (economy.mix.buildings() == 0)
        return {};
    if (!economy.mix.hasPlant())
        return Kind::NoPlant;
    return economy.mix.growth() > 0 ? Kind::Growing : Kind::Shrinking;
}

QString textOf(Kind kind) {
    switch (kind) {
    case Kind::NoPlant: return Tr::tr("Nobody moves in until the town has a power plant.");
    case Kind::Growing: return Tr::tr("The town is in balance, and growing.");
    case Kind::Shrinking: return Tr::tr("The town is out of balance, and cannot grow.");
    case Kind::FirstTax: return Tr::tr("The town has passed 20,000 people, and now pays tax every year.");
    case Kind::Hopeless: return Tr::tr("With no people and no money, this game cannot be won.");
    case Kind::OrderDropped: return Tr::tr("An order was dropped: its cell or its money was gone.");
    case Kind::CenturyOver: return Tr::tr("It is the year 2000: the century is over.");
    }
    return {};
}

QString remedyFor(int kind) {
    switch (kind) {
    case kHome: return Tr::tr("The town is most short of homes.");
    case kShop: return Tr::tr("The town is most short of shops.");
    case kFactory: return Tr::tr("The town is most short of industry.");
    default: return Tr::tr("The town is most short of power plants.");
    }
}

} // namespace

void post(State& state, Kind kind, Tick tick) {
    const std::int64_t serial = state.news.empty() ? 1 : state.news.back().serial + 1;
    if (state.news.size() == State::kMostNews)
        state.news.erase(state.news.begin());
    state.news.push_back({serial, tick, kind});
}

void reportTick(State& state, const Economy& economy) {
    const bool wasTaxed = isTaxTick(economy.tick - 1);
    const auto trend = trendOf(economy);
    // A run of building tips the balance to and fro, so the trend is told once a year, when all is built.
    const bool isAtRest = state.orders.empty() && state.demonstration.empty() && economy.tick > kTicksPerYear;
    const bool isDue = trend == Kind::Hopeless || (wasTaxed && isAtRest);
    if (isDue && trend && trend != state.trend) {
        state.trend = trend;
        post(state, *trend, economy.tick);
    }
    if (wasTaxed) {
        const Money tax = taxOn(economy.population);
        if (tax > 0 && state.lastTax == 0)
            post(state, Kind::FirstTax, economy.tick);
        state.lastTax = tax;
    }
    if (economy.tick == kGameTicks)
        post(state, Kind::CenturyOver, economy.tick);
}

Notice noticeOf(const News& news) {
    Notice notice{news.serial, news.tick, Notice::Tone::Good, textOf(news.kind)};
    if (news.kind == Kind::Hopeless)
        notice.tone = Notice::Tone::Alarm;
    if (news.kind == Kind::NoPlant || news.kind == Kind::Shrinking || news.kind == Kind::OrderDropped)
        notice.tone = Notice::Tone::Advice;
    if (news.kind == Kind::NoPlant)
        notice.overlay = overlayOf("power");
    if (news.kind == Kind::Shrinking)
        notice.overlay = overlayOf("balance");
    return notice;
}

QString adviceFor(const Economy& economy) {
    const auto trend = trendOf(economy);
    if (!trend)
        return Tr::tr("Start with a power plant, an industry, a shop and two homes.");
    if (trend == Kind::Hopeless || trend == Kind::NoPlant)
        return textOf(*trend);
    return economy.mix.imbalance() == 0 ? Tr::tr("The balance is perfect.")
                                        : remedyFor(economy.mix.scarcest());
}

QString prospectsText(const Mix& mix) {
    QStringList kinds;
    for (int kind = 0; kind < kKindCount; ++kind)
        kinds += u"%1 %2"_s.arg(QChar::fromLatin1(kBuildKeys[kind]).toUpper(),
                                yearlyGrowthText(mix.with(kind).growth()));
    return Tr::tr("Growth with one more: %1").arg(kinds.join(u"  ·  "));
}

QString yearlyGrowthText(Population growth) {
    const QString people = numberText(std::llround(peopleOf(growth) * kTicksPerYear));
    return growth > 0 ? QLocale().positiveSign() + people : people;
}

QString scoreText(Population population) {
    return decimalText(thousandsOf(population), 2);
}

QString imbalanceText(const Mix& mix) {
    return decimalText(mix.shownImbalance(), 2);
}

} // namespace holm::town
