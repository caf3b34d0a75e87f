#pragma once

#include <QStringList>

#include <array>

namespace holm {

/// The untranslated names of an enum's values, in their order, for files and the command line.
template <typename Enum, int Count>
struct Keys {
    std::array<const char*, Count> names;

    QString of(Enum value) const { return QString::fromLatin1(names.at(static_cast<std::size_t>(value))); }
};

/// The keyOf() of each of an enum's first `count` values.
template <typename Enum>
QStringList keysOf(int count) {
    QStringList keys;
    for (int value = 0; value < count; ++value)
        keys += keyOf(static_cast<Enum>(value));
    return keys;
}

} // namespace holm
