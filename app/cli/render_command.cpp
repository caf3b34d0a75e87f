#include "app/cli/arguments.h"
#include "app/cli/output_checks.h"
#include "app/cli/streams.h"
#include "app/cli/subcommands.h"
#include "core/rules/rule_sets.h"
#include "ui/render/map_renderer.h"
#include "ui/render/png.h"

namespace holm::cli {
namespace {

constexpr int kLargestCell = 128;

} // namespace

int runRender(const QStringList& words) {
    Arguments arguments(u"render"_s, Tr::tr("Draws the whole map as a PNG picture."));
    arguments.argument(u"CITY"_s, Tr::tr("A .holm or .cty file."));
    arguments.argument(u"OUT.png"_s, Tr::tr("The picture; - is standard output."));
    QStringList overlays;
    for (const RuleSet* rules : ruleSets())
        for (const Overlay& overlay : rules->overlays)
            overlays += QString::fromLatin1(overlay.key);
    overlays.removeDuplicates();
    arguments.option(u"overlay"_s, u"NAME"_s, overlays.join(u", "));
    arguments.option(u"cell"_s, u"PIXELS"_s, Tr::tr("The side of a cell (16, or less on a large map)."));
    declareForce(arguments);
    arguments.parse(words);
    const auto overlayIndex = arguments.choice(u"overlay"_s, overlays);
    const auto cell = arguments.number(u"cell"_s, 1, kLargestCell);
    if (!isStandardStream(arguments[1]) && !arguments[1].endsWith(u".png", Qt::CaseInsensitive))
        throw UsageError(Tr::tr("The name “%1” must end in .png.").arg(arguments[1]));
    checkExport(arguments, arguments[1], {arguments[0]});

    City city = readCity(arguments[0]).city;
    city.settle();
    render::Scene scene{.city = &city};
    if (overlayIndex) {
        const QString& key = overlays.at(*overlayIndex);
        if (city.rules().findOverlay(key) == nullptr)
            throw Error(Tr::tr("This game has no “%1” overlay.").arg(key));
        scene.overlays += key;
    }
    const auto cellSize = static_cast<int>(cell.value_or(render::usualCellSize(city.map.size())));
    writeOutput(arguments[1], render::pngOf(render::renderCity(scene, cellSize)));
    return 0;
}

} // namespace holm::cli
