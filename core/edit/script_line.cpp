#include "core/edit/script_line.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace holm {
namespace {

/// So much of a wrong word is shown.
constexpr qsizetype kLongestQuote = 40;

QStringView withoutComment(QStringView text) {
    const qsizetype comment = text.indexOf(u'#');
    return (comment < 0 ? text : text.first(comment)).trimmed();
}

/// Double quotes around the whole text keep a # inside it.
QStringView textOf(QStringView rest) {
    const qsizetype closing = rest.startsWith(u'"') ? rest.indexOf(u'"', 1) : -1;
    if (closing > 0 && withoutComment(rest.sliced(closing + 1)).isEmpty())
        return rest.sliced(1, closing - 1);
    return withoutComment(rest);
}

} // namespace

ScriptLine::ScriptLine(QStringView typed) {
    typed = typed.trimmed();
    words_ = withoutComment(typed).toString().simplified().split(u' ', Qt::SkipEmptyParts);
    if (words_.isEmpty())
        return;
    text_ = textOf(typed.sliced(words_.first().size()).trimmed()).toString();
    command_ = take().left(kLongestQuote).toLower();
}

void ScriptLine::require(bool isRight) const {
    if (!isRight)
        throw Error(Tr::tr("This line has the form: %1").arg((command_ + u' ' + form_).trimmed()));
}

QString ScriptLine::take() {
    require(wordsLeft() > 0);
    return words_.at(next_++);
}

int ScriptLine::takeChoice(QStringView choices) {
    const qsizetype index = choices.split(u'|').indexOf(take().toLower());
    require(index >= 0);
    return static_cast<int>(index);
}

std::int64_t ScriptLine::takeNumber(std::int64_t least, std::int64_t most) {
    const QString word = take();
    bool isNumber = false;
    const std::int64_t number = word.toLongLong(&isNumber);
    if (!isNumber || number < least || number > most)
        throw Error(Tr::tr("“%1” is not a whole number from %2 to %3.")
                        .arg(word.left(kLongestQuote), QString::number(least), QString::number(most)));
    return number;
}

int ScriptLine::takePercent(int most) {
    if (wordsLeft() == 2 && words_.last() == u"%")
        words_.removeLast();
    else if (words_.last().endsWith(u'%'))
        words_.last().chop(1);
    return static_cast<int>(takeNumber(0, most));
}

} // namespace holm
