#include "core/script/edit_lines.h"

#include "core/base/error.h"
#include "core/base/keys.h"
#include "core/edit/clipboard.h"
#include "core/io/cbor.h"
#include "core/map/names.h"
#include "core/rules/rule_sets.h"
#include "core/terrain/brushes.h"
#include "core/terrain/reshape.h"

namespace holm {
namespace {

std::optional<std::uint64_t> takeScatter(ScriptLine& line) {
    return line.takeIf(u"scatter") ? std::optional(line.takeSeed()) : std::nullopt;
}

int takeWidth(ScriptLine& line, int widest = Brush::kWidest) {
    return static_cast<int>(line.takeNumber(1, widest));
}

std::vector<CellPos> takePath(ScriptLine& line) {
    std::vector<CellPos> path{line.takeCell(kBrushRange)};
    while (line.isNumberNext())
        path.push_back(line.takeCell(kBrushRange));
    return path;
}

void toolLine(Draft& draft, ScriptLine& line, Portion) {
    line.expectForm(u"X Y [X2 Y2]"_s);
    line.require(line.wordsLeft() == 2 || line.wordsLeft() == 4);
    const CellPos from = line.takeCell(draft.map().bounds());
    useTool(draft, {findAnyTool(line.command()), from,
                    line.wordsLeft() > 0 ? line.takeCell(draft.map().bounds()) : from});
}

void dragLine(Draft& draft, ScriptLine& line, Portion) {
    line.expectForm(u"TOOL X Y [X2 Y2] [streets] [y-first] [ellipse] [scatter SEED]"_s);
    const QString key = line.take().toLower();
    const Tool* own = draft.city().rules().findTool(key);
    Stroke stroke{.tool = own != nullptr ? own : findAnyTool(key), .isDrag = true};
    line.require(stroke.tool != nullptr);
    const CellRect range = stroke.tool->ground ? kBrushRange : draft.map().bounds();
    stroke.from = line.takeCell(range);
    stroke.to = line.isNumberNext() ? line.takeCell(range) : stroke.from;
    if (stroke.tool->network) {
        stroke.firstLeg = line.takeIf(u"y-first") ? Axis::NorthSouth : Axis::EastWest;
    } else if (stroke.tool->ground) {
        stroke.isEllipse = line.takeIf(u"ellipse");
        stroke.scatterSeed = takeScatter(line);
    } else if (stroke.tool->group == ToolGroup::Zones) {
        stroke.hasStreets = line.takeIf(u"streets");
    }
    line.finish();
    useTool(draft, stroke);
}

void brushLine(Draft& draft, ScriptLine& line, Portion portion) {
    line.expectForm(u"GROUND WIDTH X Y [X Y]… [square] [scatter SEED]"_s);
    const Ground ground = takeGround(line);
    const int width = takeWidth(line);
    const std::vector<CellPos> path = takePath(line);
    const Brush brush{width, !line.takeIf(u"square")};
    const auto scatter = takeScatter(line);
    line.finish();
    const std::size_t points =
        portion == Portion::Whole ? path.size() : std::min<std::size_t>(2, path.size());
    paintShape(draft, ground, strokeShape(brush, std::span(path).last(points)), scatter);
}

void fillLine(Draft& draft, ScriptLine& line, Portion) {
    line.expectForm(u"GROUND X Y [scatter SEED]"_s);
    const Ground ground = takeGround(line);
    const CellPos start = line.takeCell(draft.map().bounds());
    const auto scatter = takeScatter(line);
    line.finish();
    paintShape(draft, ground, floodShape(draft.map(), start), scatter);
}

void riverLine(Draft& draft, ScriptLine& line, Portion) {
    line.expectForm(u"WIDTH SEED X Y [X Y]…"_s);
    const int width = takeWidth(line, terrain::kWidestRiver);
    const std::uint64_t seed = line.takeSeed();
    const std::vector<CellPos> path = takePath(line);
    line.finish();
    terrain::drawRiver(draft, path, width, seed);
}

/// Reads a path, and calls `dab(cells, point, step)` at each point and often enough between them to leave
/// no gap.
template <typename Dab>
void dabAlong(ScriptLine& line, int width, Portion portion, Dab dab) {
    const std::vector<CellPos> path = takePath(line);
    const Brush brush{width, !line.takeIf(u"square")};
    line.finish();
    const std::size_t spacing = 1 + static_cast<std::size_t>(width) / 2;
    for (std::size_t point = portion == Portion::Whole ? 0 : path.size() - 1; point < path.size(); ++point) {
        const std::vector<CellPos> way = linePath(path[point], path[point > 0 ? point - 1 : 0]);
        for (std::size_t step = 0; step == 0 || step + 1 < way.size(); step += spacing)
            dab(strokeShape(brush, std::array{way[step]}).cells(), point, step);
    }
}

void growLine(Draft& draft, ScriptLine& line, Portion portion) {
    line.expectForm(u"GROUND WIDTH SEED X Y [X Y]… [square]"_s);
    const Ground ground = takeGround(line);
    const int width = takeWidth(line);
    const std::uint64_t seed = line.takeSeed();
    dabAlong(line, width, portion,
             [&](const std::vector<CellPos>& cells, std::size_t point, std::size_t step) {
                 terrain::growGround(draft, ground, cells, scramble(seed + point) + step);
             });
}

void smoothLine(Draft& draft, ScriptLine& line, Portion portion) {
    line.expectForm(u"WIDTH X Y [X Y]… [square]"_s);
    dabAlong(line, takeWidth(line), portion,
             [&](const std::vector<CellPos>& cells, std::size_t, std::size_t) {
                 terrain::smoothGround(draft, cells);
             });
}

void regenerateLine(Draft& draft, ScriptLine& line, Portion) {
    line.expectForm(u"X1 Y1 X2 Y2 SEED"_s);
    const CellPos from = line.takeCell(draft.map().bounds());
    const CellPos to = line.takeCell(draft.map().bounds());
    const std::uint64_t seed = line.takeSeed();
    line.finish();
    terrain::regenerate(draft, CellRect::spanning(from, to), seed);
}

void clearLine(Draft& draft, ScriptLine& line, Portion) {
    line.finish();
    terrain::clearBuilt(draft);
}

void pasteLine(Draft& draft, ScriptLine& line, Portion) {
    line.expectForm(u"X Y MAP"_s);
    const CellPos corner = line.takeCell(kBrushRange);
    paste(draft, takeMap(line), corner);
}

struct EditVerb {
    QStringView word;
    void (*draw)(Draft&, ScriptLine&, Portion);
    bool isEditOnly = false;
};

constexpr auto kEditVerbs = std::to_array<EditVerb>({
    {u"drag", dragLine},
    {u"brush", brushLine},
    {u"fill", fillLine},
    {u"paste", pasteLine},
    {u"river", riverLine, true},
    {u"grow", growLine, true},
    {u"smooth", smoothLine, true},
    {u"regenerate", regenerateLine, true},
    {u"clear", clearLine, true},
});

const EditVerb* editVerbOf(const ScriptLine& line) {
    static constexpr EditVerb kToolVerb{{}, toolLine};
    if (findAnyTool(line.command()) != nullptr)
        return &kToolVerb;
    const auto found = std::ranges::find(kEditVerbs, line.command(), &EditVerb::word);
    return found != kEditVerbs.end() ? &*found : nullptr;
}

} // namespace

const Tool* findAnyTool(const QString& key) {
    for (const RuleSet* rules : ruleSets())
        if (const Tool* tool = rules->findTool(key))
            return tool;
    return nullptr;
}

bool isEditLine(const ScriptLine& line) {
    return editVerbOf(line) != nullptr;
}

void draw(Draft& draft, ScriptLine line, Portion portion) {
    const EditVerb* verb = editVerbOf(line);
    if (verb == nullptr)
        throw Error(Tr::tr("There is no command “%1”.").arg(line.command()));
    if (verb->isEditOnly)
        requireEditMode(draft.city());
    verb->draw(draft, line, portion);
}

Command commandOf(const Stroke& stroke) {
    Command command = stroke.isDrag ? Command("drag") << stroke.tool->key : Command(stroke.tool->key);
    command << stroke.from;
    if (stroke.to != stroke.from)
        command << stroke.to;
    if (stroke.hasStreets)
        command << "streets";
    if (stroke.firstLeg == Axis::NorthSouth)
        command << "y-first";
    if (stroke.isEllipse)
        command << "ellipse";
    if (stroke.scatterSeed)
        command << "scatter" << *stroke.scatterSeed;
    return command;
}

QString wordOf(const Map& map) {
    return QString::fromLatin1(io::packHolm(io::mapToCbor(map)).toBase64());
}

Map takeMap(ScriptLine& line) {
    const QByteArray file = QByteArray::fromBase64(line.take().toLatin1());
    line.finish();
    line.require(io::startsLikeHolm(file));
    return io::mapFromCbor(io::unpackHolm(file));
}

Ground takeGround(ScriptLine& line) {
    return static_cast<Ground>(line.takeChoice(keysOf<Ground>(kGroundCount).join(u'|')));
}

void requireEditMode(const City& city) {
    if (city.mode != Mode::Edit)
        throw Error(Tr::tr("That can only be done in Edit mode."));
}

} // namespace holm
