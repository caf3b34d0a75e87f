#include "core/script/parameter_line.h"

#include "core/model/parameters.h"
#include "core/rules/rule_sets.h"

namespace holm {
namespace {

/// The rows whose own line starts with this word.
std::vector<const Parameter*> rowsOfCommand(const RuleSet& rules, const QString& command) {
    std::vector<const Parameter*> rows;
    for (const Parameter& row : rules.parameters)
        if (QString::fromLatin1(row.extras.line).section(u' ', 0, 0) == command)
            rows.push_back(&row);
    return rows;
}

/// Among rows that share a command, such as `fund`, the second word picks one.
const Parameter& takeRow(ScriptLine& line, const std::vector<const Parameter*>& rows) {
    QStringList secondWords;
    for (const Parameter* row : rows)
        secondWords += QString::fromLatin1(row->extras.line).section(u' ', 1);
    const QString choices = secondWords.join(u'|');
    const Parameter& first = *rows.front();
    const QString value = !first.range.choices.empty() ? first.choiceKeys().join(u'|')
                          : first.range.isPercentage() ? u"PERCENT"_s
                                                       : u"N"_s;
    line.expectForm((choices + u' ' + value).trimmed());
    return choices.isEmpty() ? first : *rows[line.takeChoice(choices)];
}

void takeValue(City& city, ScriptLine& line, const Parameter& row) {
    if (row.range.isPercentage())
        line.dropPercentSign();
    const QString word = line.take();
    line.finish();
    setParameter(city, row.key, row.valueOf(word));
}

} // namespace

bool runParameterLine(City& city, ScriptLine& line) {
    const RuleSet& rules = city.rules();
    if (line.command() == u"set") {
        line.expectForm(u"KEY VALUE"_s);
        line.require(line.wordsLeft() >= 2);
        takeValue(city, line, parameterOf(rules, line.take().toLower()));
        return true;
    }
    // A line of other rules is read too, so that its refusal can say what these rules lack.
    std::vector<const Parameter*> rows = rowsOfCommand(rules, line.command());
    for (const RuleSet* other : ruleSets())
        if (rows.empty())
            rows = rowsOfCommand(*other, line.command());
    if (rows.empty())
        return false;
    takeValue(city, line, parameterOf(rules, takeRow(line, rows).key));
    return true;
}

} // namespace holm
