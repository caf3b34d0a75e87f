#pragma once

#include "core/map/geometry.h"

#include <QStringList>

#include <cstdint>

namespace holm {

/// One line of a script, without its comment, to be read word by word.
class ScriptLine {
public:
    explicit ScriptLine(QStringView typed);

    /// The first word, in lower case; empty on a blank line.
    const QString& command() const { return command_; }
    /// All that follows it as it was typed, without the quotes that may surround it.
    const QString& text() const { return text_; }
    /// Whether that was a JSON string after a $, which can say any text exactly.
    bool isEscaped() const { return isEscaped_; }
    qsizetype wordsLeft() const { return words_.size() - next_; }

    /// What should follow the command, such as "X Y". The functions below show it when they throw Error.
    void expectForm(const QString& form) { form_ = form; }
    void require(bool isRight) const;
    void finish() const { require(wordsLeft() == 0); }

    QString take();
    /// Takes one of the words between bars in `choices`, and returns its index.
    int takeChoice(QStringView choices);
    /// Takes the next word only if it is this one.
    bool takeIf(QStringView word);
    bool isNumberNext() const;
    std::int64_t takeNumber(std::int64_t least, std::int64_t most);
    CellPos takeCell(CellRect within);
    std::uint64_t takeSeed();
    /// The per cent sign may be left out.
    int takePercent(int most, int least = 0);
    /// Leaves out a per cent sign at the end of the line.
    void dropPercentSign();

private:
    QString command_;
    QString text_;
    bool isEscaped_ = false;
    QStringList words_;
    qsizetype next_ = 0;
    QString form_;
};

/// Any text as it is written after a command: as it is if that reads back the same, and otherwise escaped.
QString scriptText(const QString& text);

} // namespace holm
