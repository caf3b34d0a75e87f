#include "core/rules/town/keys.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/model/script_line.h"
#include "core/rules/town/orders.h"
#include "core/rules/town/solver.h"

namespace holm::town {
namespace {

bool isSpectrumKey(char32_t key) {
    return (key >= 'a' && key <= 'z') || (key >= '0' && key <= '9');
}

QString shown(char32_t character) {
    return QChar::isPrint(character) ? QString::fromUcs4(&character, 1)
                                     : u"U+%1"_s.arg(static_cast<uint>(character), 4, 16, QChar(u'0'));
}

} // namespace

bool isGameKey(char key) {
    return key == kNoKey || kMoveKeys.find(key) != std::string_view::npos || kindOfKey(key);
}

KeyFile parseKeys(const QString& text, Tick mostKeys) {
    KeyFile file;
    int line = 1;
    int column = 0;
    for (const char32_t character : text.toUcs4()) {
        ++column;
        if (character == '\n') {
            ++line;
            column = 0;
        }
        if (QChar::isSpace(character))
            continue;
        const auto place = [&] {
            return Tr::tr("position %1 (line %2, column %3)").arg(file.keys.size() + 1).arg(line).arg(column);
        };
        const char key = character < 0x80 ? static_cast<char>(QChar::toLower(character)) : '\0';
        if (!isGameKey(key) && !isSpectrumKey(character))
            throw Error(Tr::tr("“%1” at %2 is not a key. Use q, a, o and p to move, r, c, i and e to build, "
                               "and a full stop to wait.")
                            .arg(shown(character), place()));
        if (std::ssize(file.keys) >= mostKeys)
            throw Error(Tr::tr("The key at %1 comes after the game's last tick.").arg(place()));
        if (!isGameKey(key) && file.note.isEmpty())
            file.note = Tr::tr("“%1” at %2 does nothing in this game: such a key only passes a tick.")
                            .arg(shown(character), place());
        file.keys += key;
    }
    if (file.keys.empty())
        file.note = Tr::tr("The file holds no keys.");
    return file;
}

void playKey(City& city, char key) {
    if (const auto side = kMoveKeys.find(key); side != std::string_view::npos)
        enqueueStep(city, kSides[side]);
    // The original's keys do not wait for money.
    if (const auto kind = kindOfKey(key); kind && city.funds > 0)
        if (const ChangeSet changes = changesOfKey(city, *kind); !changes.isRefused())
            enqueue(city, changes);
    city.advance();
}

ChangeSet changesOfKey(const City& city, int kind) {
    Draft draft(city);
    placeBuilding(draft, ruleSet().tools[kind], outlookOf(city).cursor);
    return draft.changes();
}

namespace {

/// In the order of Aid, without None.
constexpr QStringView kAids = u"undo|rewind|hint|editing|solver";

/// Unlike playKey(), it waits its turn and says why it cannot act.
void keyLine(City& city, ScriptLine& line) {
    line.expectForm(u"q|p|a|o|r|c|i|e"_s);
    const int key = line.takeChoice(u"q|p|a|o|r|c|i|e");
    line.finish();
    if (key < std::ssize(kSides))
        enqueueStep(city, kSides[key]);
    else
        enqueue(city, changesOfKey(city, key - static_cast<int>(kSides.size())));
}

void aidLine(City& city, ScriptLine& line) {
    line.expectForm(kAids.toString());
    const auto aid = static_cast<Aid>(1 + line.takeChoice(kAids));
    line.finish();
    simulationOf(city).state.noteAid(aid);
}

void freeTownLine(City& city, ScriptLine& line) {
    line.finish();
    simulationOf(city).state.isFreeTown = true;
}

} // namespace

std::span<const Verb> verbs() {
    static constexpr Verb kVerbs[]{{u"key", keyLine},
                                   {u"aid", aidLine},
                                   {u"free-town", freeTownLine},
                                   {u"demonstrate", demonstrateLine}};
    return kVerbs;
}

Command keyCommand(char key) {
    return Command("key") << QString(QChar::fromLatin1(key));
}

Command aidCommand(Aid aid) {
    return Command("aid") << kAids.split(u'|').at(static_cast<int>(aid) - 1).toString();
}

} // namespace holm::town
