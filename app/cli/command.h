#pragma once

// What the subcommands of holm-cli share. Each is a function `int runName(const QStringList&)`
// with a row in main.cpp. It gets the arguments after its name, and throws Error to fail.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/city_file.h"

#include <QCommandLineParser>

class QFile;

namespace holm::cli {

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
    std::optional<MapSize> size(const QString& option, int leastSide) const;
    /// The index of the option's value among `choices`, in any letter case.
    std::optional<int> choice(const QString& option, const QStringList& choices) const;

private:
    QString command_;
    QStringList argumentNames_;
    QCommandLineParser parser_;
};

// For all of these, the path "-" is standard input or output.
bool isStandardStream(const QString& path);
void openInput(QFile& file, const QString& path);
QByteArray readInput(const QString& path, qint64 mostBytes);
io::LoadedCity readCity(const QString& path);
/// A file is replaced atomically.
void writeOutput(const QString& path, const QByteArray& bytes);
/// To be called before the work starts, so that none is wasted on an output that cannot be written,
/// or that would destroy one of the inputs.
void checkOutput(const QString& path, const QStringList& inputs = {});
/// Whether writing to the one would replace the other, however they are spelt.
bool isSameOutput(const QString& a, const QString& b);

/// A line on standard output, at once.
void print(const QString& line);
void printVersion();
/// A line on standard error: progress, notes and failures.
void tell(const QString& line);

} // namespace holm::cli
