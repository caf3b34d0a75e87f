#include "core/model/script_line.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <array>
#include <limits>
#include <optional>

namespace holm {
namespace {

/// So much of a wrong word is shown.
constexpr qsizetype kLongestQuote = 40;

QStringView withoutComment(QStringView text) {
    const qsizetype comment = text.indexOf(u'#');
    return (comment < 0 ? text : text.first(comment)).trimmed();
}

/// Any mark of a family closes any other, because each language pairs them in its own way.
constexpr std::array<QStringView, 7> kQuoteFamilies{u"\"“”„‟＂", u"'‘’‚‛＇", u"«»",    u"‹›",
                                                    u"「」",     u"『』",    u"〝〞〟"};

/// What is between the quotes, if they surround all of `rest` but a comment.
std::optional<QStringView> quotedIn(QStringView rest, QStringView marks) {
    if (rest.isEmpty() || !marks.contains(rest.front()))
        return {};
    for (qsizetype i = 1; i < rest.size(); ++i) {
        if (!marks.contains(rest[i]))
            continue;
        const QStringView inside = rest.sliced(1, i - 1);
        // French puts spaces inside its guillemets.
        if (const QStringView after = rest.sliced(i + 1).trimmed(); after.isEmpty() || after.front() == u'#')
            return rest.front() == u'"' ? inside : inside.trimmed();
        // A second quotation opens here. Any other mark is an apostrophe or an inch.
        if (rest[i - 1].isSpace())
            break;
    }
    return {};
}

/// Quotes around the whole text keep a # inside it.
QStringView textOf(QStringView rest) {
    for (const QStringView marks : kQuoteFamilies)
        if (const auto inside = quotedIn(rest, marks))
            return *inside;
    return withoutComment(rest);
}

/// The text of $"…", if that is all of `rest` but a comment. Bytes that were not UTF-8 make it no such text.
std::optional<QString> escapedIn(QStringView rest) {
    if (!rest.startsWith(u"$\"") || rest.contains(QChar::ReplacementCharacter))
        return {};
    static const QRegularExpression form(uR"(^\$("(?:[^"\\]++|\\.)*+")\s*(?:#.*)?$)"_s);
    const QByteArray json = '[' + form.match(rest.toString()).captured(1).toUtf8() + ']';
    const QJsonValue text = QJsonDocument::fromJson(json).array().at(0);
    return text.isString() ? std::optional(text.toString()) : std::nullopt;
}

} // namespace

QString scriptText(const QString& text) {
    const bool isPrintable = std::ranges::all_of(
        text, [](QChar letter) { return letter.isPrint() && letter != QChar::ReplacementCharacter; });
    if (isPrintable && text == text.simplified() && ScriptLine(QString(u"text "_s + text)).text() == text)
        return text;
    const QString list = QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact));
    // A script drops the first of these, and refuses the second.
    return u'$' + list.sliced(1)
                      .chopped(1)
                      .replace(QChar::ByteOrderMark, u"\\ufeff"_s)
                      .replace(QChar::ReplacementCharacter, u"\\ufffd"_s);
}

ScriptLine::ScriptLine(QStringView typed) {
    typed = typed.trimmed();
    words_ = withoutComment(typed).toString().simplified().split(u' ', Qt::SkipEmptyParts);
    if (words_.isEmpty())
        return;
    const QStringView rest = typed.sliced(words_.first().size()).trimmed();
    const std::optional<QString> escaped = escapedIn(rest);
    isEscaped_ = escaped.has_value();
    text_ = escaped ? *escaped : textOf(rest).toString();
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

bool ScriptLine::takeIf(QStringView word) {
    const bool isNext = wordsLeft() > 0 && word.compare(words_.at(next_), Qt::CaseInsensitive) == 0;
    next_ += isNext ? 1 : 0;
    return isNext;
}

bool ScriptLine::isNumberNext() const {
    return wordsLeft() > 0 && !words_.at(next_).front().isLetter();
}

CellPos ScriptLine::takeCell(CellRect within) {
    const auto x = static_cast<int>(takeNumber(within.x, within.right() - 1));
    return {x, static_cast<int>(takeNumber(within.y, within.bottom() - 1))};
}

std::uint64_t ScriptLine::takeSeed() {
    return takeNumber(0, std::numeric_limits<std::int64_t>::max());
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

void ScriptLine::dropPercentSign() {
    if (wordsLeft() == 2 && words_.last() == u"%")
        words_.removeLast();
    else if (words_.last().endsWith(u'%'))
        words_.last().chop(1);
}

int ScriptLine::takePercent(int most, int least) {
    dropPercentSign();
    return static_cast<int>(takeNumber(least, most));
}

} // namespace holm
