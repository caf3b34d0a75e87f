#pragma once

#include <QStringList>

#include <algorithm>

namespace holm {

/// The row of a table that has this key; null if there is none.
template <typename Rows>
const auto* findRow(const Rows& rows, QAnyStringView key) {
    const auto found = std::ranges::find(rows, key, [](const auto& row) { return QAnyStringView(row.key); });
    return found == rows.end() ? nullptr : &*found;
}

/// The keyOf() of each of an enum's first `count` values.
template <typename Enum>
QStringList keysOf(int count) {
    QStringList keys;
    for (int value = 0; value < count; ++value)
        keys += keyOf(static_cast<Enum>(value));
    return keys;
}

} // namespace holm
