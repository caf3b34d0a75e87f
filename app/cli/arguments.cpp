#include "app/cli/arguments.h"

#include "app/cli/streams.h"
#include "core/map/map.h"

#include <limits>

namespace holm::cli {
namespace {

std::optional<std::int64_t> numberIn(const QString& text, std::int64_t least, std::int64_t most) {
    bool isNumber = false;
    const std::int64_t number = text.toLongLong(&isNumber);
    return isNumber && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

UsageError outOfRange(const QString& option, std::int64_t least, std::uint64_t most, const QString& given) {
    return UsageError(Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                          .arg(option, QString::number(least), QString::number(most), given));
}

} // namespace

Arguments::Arguments(QString command, const QString& summary) : command_(std::move(command)) {
    parser_.setApplicationDescription(summary);
    parser_.addOption({{u"h"_s, u"help"_s}, Tr::tr("Show this help.")});
    parser_.addOption({u"version"_s, Tr::tr("Show the version.")});
}

void Arguments::argument(const QString& name, const QString& help) {
    argumentNames_ += name;
    parser_.addPositionalArgument(name, help);
}

void Arguments::option(const QString& name, const QString& valueName, const QString& help) {
    parser_.addOption({name, help, valueName});
}

void Arguments::flag(const QString& name, const QString& help) {
    parser_.addOption({name, help});
}

void Arguments::parse(const QStringList& words) {
    if (!parser_.parse(QStringList(command_) + words))
        throw UsageError(parser_.errorText());
    if (has(u"help"_s)) {
        // Qt's first line names the program by its path, and knows nothing of subcommands.
        print(
            Tr::tr("Usage: holm-cli %1 [options]").arg((QStringList(command_) + argumentNames_).join(u' ')));
        print(parser_.helpText().section(u'\n', 1).trimmed());
        throw Answered();
    }
    if (has(u"version"_s)) {
        printVersion();
        throw Answered();
    }
    const QStringList given = parser_.positionalArguments();
    if (given.size() < argumentNames_.size())
        throw UsageError(Tr::tr("%1 is missing.").arg(argumentNames_.at(given.size())));
    if (given.size() > argumentNames_.size())
        throw UsageError(Tr::tr("“%1” is one argument too many.").arg(given.at(argumentNames_.size())));
}

std::optional<std::int64_t> Arguments::number(const QString& option, std::int64_t least,
                                              std::int64_t most) const {
    if (!has(option))
        return {};
    if (const auto number = numberIn(text(option), least, most))
        return number;
    throw outOfRange(option, least, most, text(option));
}

std::optional<std::uint64_t> Arguments::seed() const {
    if (!has(u"seed"_s))
        return {};
    // A seed has all 64 bits, so the largest do not fit number().
    bool isNumber = false;
    const std::uint64_t seed = text(u"seed"_s).toULongLong(&isNumber);
    if (!isNumber)
        throw outOfRange(u"seed"_s, 0, std::numeric_limits<std::uint64_t>::max(), text(u"seed"_s));
    return seed;
}

std::optional<MapSize> Arguments::size(const QString& option, MapSize least) const {
    if (!has(option))
        return {};
    const QString value = text(option).toLower().replace(u'×', u'x');
    const auto width = numberIn(value.section(u'x', 0, 0), least.width, kLargestMapSide);
    const auto height = numberIn(value.section(u'x', 1), least.height, kLargestMapSide);
    if (!width || !height)
        throw UsageError(Tr::tr("--%1 takes WxH in cells, from %2 to %3, not “%4”.")
                             .arg(option, u"%1x%2"_s.arg(least.width).arg(least.height),
                                  u"%1x%1"_s.arg(kLargestMapSide), text(option)));
    return MapSize{static_cast<int>(*width), static_cast<int>(*height)};
}

std::optional<int> Arguments::choice(const QString& option, const QStringList& choices) const {
    if (!has(option))
        return {};
    const qsizetype index = choices.indexOf(text(option).toLower());
    if (index < 0)
        throw UsageError(
            Tr::tr("--%1 takes one of %2, not “%3”.").arg(option, choices.join(u", "), text(option)));
    return static_cast<int>(index);
}

} // namespace holm::cli
