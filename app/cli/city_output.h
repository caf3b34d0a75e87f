#pragma once

#include "app/cli/arguments.h"
#include "core/io/city_file.h"

namespace holm::cli {

/// Where a subcommand writes a city. It is checked when it is made, before the work starts.
class CityOutput {
public:
    enum class IfExists : std::uint8_t { Refuse, Replace };

    /// Adds --force and --headed.
    static void declareOptions(Arguments& arguments);

    /// `input` is the path of the city that was read, if any.
    CityOutput(const Arguments& arguments, QString path, IfExists ifExists, const QString& input = {});

    /// Throws what write() would, if the format cannot hold a city of these rules and this size.
    void checkFits(const City& city) const;
    /// Tells on standard error what the format could not hold.
    void write(const City& city) const;

private:
    QString path_;
    io::Format format_;
};

} // namespace holm::cli
