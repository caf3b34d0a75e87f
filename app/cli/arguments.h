#pragma once

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/geometry.h"

#include <QCommandLineParser>

#include <optional>

namespace holm::cli {

inline constexpr int kFailure = 1;
inline constexpr int kUsageError = 2;

/// Wrong arguments: the exit status is 2, where any other Error gives 1.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Calls `check`, and blames the arguments for any Error that it throws.
template <typename Check>
auto asUsage(Check check) {
    try {
        return check();
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
}

/// Thrown once --help or --version has been answered.
struct Answered {};

/// A subcommand's arguments: declare them, parse(), then read them. What is wrong throws UsageError.
class Arguments {
public:
    Arguments(QString command, const QString& summary);

    /// A positional argument, which must be given.
    void argument(const QString& name, const QString& help);
    void option(const QString& name, const QString& valueName, const QString& help);
    void flag(const QString& name, const QString& help);
    void parse(const QStringList& words);

    /// The positional argument at `index`.
    QString operator[](qsizetype index) const { return parser_.positionalArguments().at(index); }
    bool has(const QString& option) const { return parser_.isSet(option); }
    QString text(const QString& option) const { return parser_.value(option); }
    /// Of an option that can be given several times.
    QStringList texts(const QString& option) const { return parser_.values(option); }
    std::optional<std::int64_t> number(const QString& option, std::int64_t least, std::int64_t most) const;
    /// The option --seed.
    std::optional<std::uint64_t> seed() const;
    /// Given as WxH.
    std::optional<MapSize> size(const QString& option, MapSize least) const;
    /// The index of the option's value among `choices`, in any letter case.
    std::optional<int> choice(const QString& option, const QStringList& choices) const;

private:
    QString command_;
    QStringList argumentNames_;
    QCommandLineParser parser_;
};

} // namespace holm::cli
