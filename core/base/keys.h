#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace holm {

/// The untranslated names of an enum's values, in their order, for files and the command line.
template <typename Enum, int Count>
struct Keys {
    std::array<const char*, Count> names;

    QString of(Enum value) const { return QString::fromLatin1(names.at(static_cast<std::size_t>(value))); }

    /// Letter case makes no difference.
    std::optional<Enum> find(QStringView key) const {
        for (int i = 0; i < Count; ++i)
            if (key.compare(QLatin1StringView(names[i]), Qt::CaseInsensitive) == 0)
                return static_cast<Enum>(i);
        return {};
    }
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
