#pragma once

#include "core/map/geometry.h"

#include <QString>

#include <concepts>
#include <span>

namespace holm {

/// The only way in which a tool, a panel or a script changes a city: a line of a script, or a few that
/// belong together. It depends on nothing but the city, so it can be logged, saved and played again.
/// See perform().
class Command {
public:
    Command() = default;
    explicit Command(QString text) : text_(std::move(text)) {}
    explicit Command(const char* word) : text_(QString::fromLatin1(word)) {}

    const QString& text() const { return text_; }
    bool isEmpty() const { return text_.isEmpty(); }
    std::size_t bytes() const { return static_cast<std::size_t>(text_.capacity()) * sizeof(QChar); }

    // Each adds words to the last line.
    Command& operator<<(const QString& word) {
        (text_ += u' ') += word;
        return *this;
    }
    Command& operator<<(const char* word) { return *this << QString::fromLatin1(word); }
    Command& operator<<(std::integral auto number) { return *this << QString::number(number); }
    Command& operator<<(CellPos pos) { return *this << pos.x << pos.y; }
    Command& operator<<(std::span<const CellPos> path) {
        for (const CellPos pos : path)
            *this << pos;
        return *this;
    }

    /// Adds the lines of another.
    Command& then(const Command& next) {
        text_ += isEmpty() ? next.text_ : u'\n' + next.text_;
        return *this;
    }

    friend bool operator==(const Command&, const Command&) = default;

private:
    QString text_;
};

class City;
class ScriptLine;

/// A row of a table of script lines: the first word, and what reads the rest and carries it out. That
/// throws Error, and changes nothing, if the line is wrong or refused.
struct Verb {
    QStringView word;
    void (*run)(City&, ScriptLine&) = nullptr;
};

} // namespace holm
