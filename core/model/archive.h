#pragma once

#include "core/base/error.h"
#include "core/base/keys.h"
#include "core/base/text.h"
#include "core/map/geometry.h"

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace holm {

/// Walks over a city's state. Each part of the city describes itself once, in a function that
/// takes an Archive, and that one function serves for saving, loading and the state hash.
/// A reader throws Error when a value is missing, of the wrong type or out of its range.
class Archive {
public:
    virtual ~Archive() = default;

    virtual bool isReading() const = 0;

    virtual void integer(const char* key, std::int64_t& value, std::int64_t least, std::int64_t most) = 0;
    virtual void text(const char* key, QString& value) = 0;
    /// Bytes whose number is known before they are read.
    virtual void bytes(const char* key, std::span<std::uint8_t> value) = 0;
    /// Any number of bytes.
    virtual void blob(const char* key, QByteArray& value) = 0;
    /// Values under a key of their own.
    virtual void group(const char* key, const std::function<void()>& members) = 0;
    /// A list of groups. A reader calls `member` once for each that it finds, and ignores `count`.
    virtual void groups(const char* key, std::size_t count, std::size_t most,
                        const std::function<void(std::size_t)>& member) = 0;

    /// An integer or an enum of any width.
    template <typename T>
    void number(const char* key, T& value, std::type_identity_t<T> least, std::type_identity_t<T> most) {
        auto wide = static_cast<std::int64_t>(value);
        integer(key, wide, static_cast<std::int64_t>(least), static_cast<std::int64_t>(most));
        value = static_cast<T>(wide);
    }

    void flag(const char* key, bool& value) { number(key, value, false, true); }

    void position(CellPos& pos, MapSize map) {
        number("x", pos.x, 0, map.width - 1);
        number("y", pos.y, 0, map.height - 1);
    }

    /// A row of one of a rule set's tables, saved under its key.
    template <typename Row, typename Table>
    void row(const char* key, const Row*& value, const Table& table) {
        QString name = isReading() ? QString() : QAnyStringView(value->key).toString();
        text(key, name);
        if (isReading())
            value = findRow(table, name);
        if (value == nullptr)
            throw unknownKey(name);
    }

    static Error unknownKey(const QString& key) {
        constexpr int kLongestQuote = 64;
        return Error(Tr::tr("This version of Holm does not know “%1”.").arg(key.left(kLongestQuote)));
    }

    template <typename T, typename Describe>
    void list(const char* key, std::vector<T>& items, std::size_t most, Describe describe) {
        if (isReading())
            items.clear();
        groups(key, items.size(), most,
               [&](std::size_t index) { describe(isReading() ? items.emplace_back() : items[index]); });
    }

    /// A value that may be absent, kept as a list of at most one.
    template <typename T, typename Describe>
    void optional(const char* key, std::optional<T>& item, Describe describe) {
        if (isReading())
            item.reset();
        groups(key, item ? 1 : 0, 1, [&](std::size_t) { describe(isReading() ? item.emplace(T{}) : *item); });
    }
};

} // namespace holm
