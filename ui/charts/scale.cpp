#include "ui/charts/scale.h"

#include "core/base/text.h"

#include <QLocale>

namespace holm::ui::charts {
namespace {

constexpr double kPixelsPerValueTick = 22;
constexpr double kPixelsPerDigit = 12;
constexpr double kShortestSpan = 2;
/// Labels are rounded to this part of one.
constexpr double kFinestLabel = 100;

/// All of an axis's labels have one form, which suits its largest.
QString valueLabel(double value, double largest, Format format) {
    const auto number = [&](double divisor) {
        return decimalText(std::round(value / divisor * kFinestLabel) / kFinestLabel,
                           QLocale::FloatingPointShortest);
    };
    if (format == Format::Percent)
        return percentText(value);
    if (value == 0 || largest < 1e4)
        return number(1);
    if (largest < 1e6)
        //: Thousands, on an axis.
        return Tr::tr("%1k").arg(number(1e3));
    if (largest < 1e10)
        //: Millions, on an axis.
        return Tr::tr("%1M").arg(number(1e6));
    if (largest < 1e13)
        //: Thousands of millions, on an axis.
        return Tr::tr("%1B").arg(number(1e9));
    //: Millions of millions, on an axis.
    return Tr::tr("%1T").arg(number(1e12));
}

} // namespace

Scale valueScale(double low, double high, Format format, double pixels) {
    const bool isFraction = format == Format::Percent || format == Format::Decimal;
    low = std::min(low, 0.0);
    high = std::max(high, 0.0);
    if (high == low)
        high = isFraction ? 1 : 10;
    const double step = roundStep(
        std::max(isFraction ? 0.01 : 1.0, (high - low) / std::clamp(pixels / kPixelsPerValueTick, 2.0, 8.0)));
    const double first = std::floor(low / step);
    const double last = std::ceil(high / step);
    Scale scale{first * step, last * step};
    for (int index = 0; index <= last - first; ++index) {
        const double value = (first + index) * step;
        scale.notches.push_back({value, valueLabel(value, std::max(-scale.low, scale.high), format)});
    }
    return scale;
}

Scale timeScale(Period period, double pixels) {
    const double labelPixels = kPixelsPerDigit * std::max(4.0, std::ceil(std::log10(period.to + 1)));
    const auto step =
        std::llround(roundStep(std::max(1.0, period.length() / std::clamp(pixels / labelPixels, 2.5, 12.0))));
    Scale scale{period.from, period.to};
    for (auto year = std::llround(std::ceil(period.from / static_cast<double>(step))) * step;
         static_cast<double>(year) <= period.to; year += step)
        scale.notches.push_back({static_cast<double>(year), QString::number(year)});
    return scale;
}

void TimeWindow::setSpan(std::optional<double> years) {
    span_ = years;
    end_.reset();
}

Period TimeWindow::within(Period all) const {
    if (!span_)
        return all;
    const double from = std::max(all.from, std::min(end_.value_or(all.to), all.to) - *span_);
    return {from, from + *span_};
}

void TimeWindow::zoom(double factor, double about, Period all) {
    const Period shown = within(all);
    const double span = std::max(kShortestSpan, std::min(shown.length(), all.length()) * factor);
    if (span >= all.length())
        return setSpan({});
    span_ = span;
    endAt(about + (shown.to - about) * span / shown.length(), all);
}

void TimeWindow::pan(double years, Period all) {
    endAt(within(all).to + years, all);
}

void TimeWindow::endAt(double time, Period all) {
    end_ = time < all.to ? std::optional(time) : std::nullopt;
}

} // namespace holm::ui::charts
