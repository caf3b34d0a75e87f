#pragma once

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/geometry.h"

#include <QCommandLineParser>

#include <optional>

namespace holm::cli {

inline constexpr int kFailure = 1;
inline constexpr int kWrongCall = 2;

/// A wrong call: the exit status is 2, where any other Error gives 1.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Thrown once --help or --version has been answered.
struct Answered {};

/// A subcommand's arguments: declare them, parse(), then read them. What is wrong throws UsageError.
class Call {
public:
    Call(QString command, const QString& summary);

    /// A positional argument, which must be given.
    void argument(const QString& name, const QString& help);
    void option(const QString& name, const QString& valueName, const QString& help);
    void flag(const QString& name, const QString& help);
    void parse(const QStringList& arguments);

    /// The positional argument at `index`.
    QString operator[](qsizetype index) const { return parser_.positionalArguments().at(index); }
    bool has(const QString& option) const { return parser_.isSet(option); }
    QString text(const QString& option) const { return parser_.value(option); }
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
