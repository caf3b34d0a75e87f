#include "ui/render/map_renderer.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/edit/stroke.h"
#include "core/io/city_file.h"
#include "core/map/invariants.h"
#include "core/rules/classic/disasters.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/rule_sets.h"
#include "tests/support/paths.h"
#include "tests/support/rows.h"
#include "tests/support/tools.h"
#include "tests/ui/render/frames.h"
#include "ui/render/art/buildings.h"
#include "ui/render/atlas.h"
#include "ui/render/icons.h"
#include "ui/render/palette.h"
#include "ui/render/tint.h"

#include <QTest>
#include <QtWidgets>

using namespace holm;
using namespace holm::render;
using namespace holm::test;

namespace {

Camera centredOn(CellPos pos, double cellSize, QSize size) {
    return {cellSize, (QPointF(size.width(), size.height()) / 2 - QPointF(pos.x, pos.y) * cellSize).toPoint(),
            size};
}

City haight() {
    return io::loadCity(test::classicDataFile(u"cities/haight.cty"_s)).city;
}

/// Small maps, each with one thing about the cell 3, 3.
std::vector<std::pair<QString, Map>> everyThing() {
    std::vector<std::pair<QString, Map>> things;
    const auto add = [&](const QString& name) -> Map& {
        Map& map = things.emplace_back(name, Map({10, 10})).second;
        map.setKinds(classic::kKinds);
        return map;
    };
    constexpr CellPos kAt{3, 3};
    for (int ground = 0; ground < kGroundCount; ++ground)
        add(u"ground %1"_s.arg(ground)).set(kAt, {static_cast<Ground>(ground)});
    for (int i = static_cast<int>(Cover::Park); i < kCommonCoverCount; ++i)
        put(add(u"cover %1"_s.arg(i)), kAt, static_cast<Cover>(i));
    for (const RuleSet* rules : ruleSets()) {
        for (const BuildingKind& kind : rules->buildings) {
            for (int level = 0; level <= kind.topLevel(); ++level) {
                for (int wealth = 0; wealth < (level == 0                        ? 1
                                               : (kind.levels >> level & 1) != 0 ? kWealthClasses
                                                                                 : 0);
                     ++wealth) {
                    Map& map = add(u"%1, level %2, wealth %3"_s.arg(QLatin1StringView(kind.picture))
                                       .arg(level)
                                       .arg(wealth));
                    map.setKinds(rules->buildings);
                    put(map, kAt, coverOf(rules->buildings, kind.key), level, wealth);
                }
            }
        }
    }
    for (const Network network : kNetworks) {
        const QString name = u"network %1"_s.arg(static_cast<int>(network));
        const Cell cell = Cell::network(Ground::Grass, network);
        for (int links = 0; links < 16; ++links) {
            Map& map = add(name + u", links %1"_s.arg(links));
            map.set(kAt, cell);
            for (int side = 0; side < 4; ++side)
                if ((links >> side & 1) != 0)
                    map.set(kAt + kSides[side], cell);
        }
        for (const Axis axis : {Axis::EastWest, Axis::NorthSouth}) {
            add(name + u" bridge"_s).set(kAt, Cell::network(Ground::Water, network, axis));
            for (const Network second : kNetworks)
                if (second > network)
                    add(name + u" crossing"_s).set(kAt, cell.crossedBy(second, axis));
        }
    }
    return things;
}

void editAtRandom(City& city, Random& random, CellRect area) {
    Draft draft(city);
    const CellPos from{area.x + random.below(area.width), area.y + random.below(area.height)};
    const CellPos to{std::min(from.x + random.below(8), city.map.width() - 1),
                     std::min(from.y + random.below(8), city.map.height() - 1)};
    useTool(draft, {&toolOf("bulldoze"), from, to});
    useTool(draft, {&anyTool(city, random), from, to});
    city.write(draft.changes().cells);
}

double lightnessOf(const QColor& colour) {
    const auto linear = [](double value) { return std::pow((value + 0.055) / 1.055, 2.4); };
    return 116 * std::cbrt(0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                           0.0722 * linear(colour.blueF())) -
           16;
}

} // namespace

class MapRendererTest : public QObject {
    Q_OBJECT

private slots:
    void cameraFindsTheCellItDrew() {
        for (const double size : kZoomSteps) {
            const Camera camera{size, {-37, 11}, {200, 100}};
            for (int pixel = -50; pixel < 200; ++pixel) {
                const CellPos cell = camera.cellAt({pixel, pixel});
                const QRect drawn = camera.rectOf(CellRect::square(cell));
                QVERIFY(size < 1 ? drawn.adjusted(-1, -1, 0, 0).contains(pixel, pixel)
                                 : drawn.contains(pixel, pixel));
                QVERIFY(pixel < 0 || pixel >= 100 || camera.visibleCells().contains(cell));
            }
        }
    }

    void openWaterHasNoSeam() {
        const Map sea({2048, 2048}, Ground::Water);
        MapRenderer renderer;
        for (const double ratio : {1.0, 1.25, 1.5, 1.75, 2.0})
            for (const double size : kZoomSteps) {
                QImage image(300, 280, QImage::Format_RGB32);
                image.setDevicePixelRatio(ratio);
                image.fill(Qt::magenta);
                QPainter painter(&image);
                painter.scale(1 / ratio, 1 / ratio);
                renderer.paint(painter, centredOn({1001, 1003}, size, image.size()),
                               {.map = &sea, .pixelRatio = ratio});
                painter.end();

                // Wavelets are lighter than the sea, and never fill half of a row or a column.
                QHash<QRgb, int> counts;
                for (const CellPos pos : CellRect{0, 0, image.width(), image.height()})
                    ++counts[image.pixel(pos.x, pos.y)];
                const QRgb deep = std::max_element(counts.cbegin(), counts.cend()).key();
                for (const QRgb colour : counts.keys())
                    QVERIFY(qGreen(colour) >= qGreen(deep) - 1 && qBlue(colour) > qRed(colour));
                std::vector<int> rows(image.height()), columns(image.width());
                for (const auto [x, y] : CellRect{0, 0, image.width(), image.height()})
                    if (image.pixel(x, y) != deep) {
                        ++rows[y];
                        ++columns[x];
                    }
                QVERIFY2(std::max(std::ranges::max(rows), std::ranges::max(columns)) < image.height() / 2,
                         qPrintable(u"size %1, ratio %2"_s.arg(size).arg(ratio)));
            }
    }

    void everyThingHasItsOwnPicture() {
        const auto things = everyThing();
        for (const double size : {8, 16, 40}) {
            MapRenderer renderer;
            QHash<QByteArray, QString> seen;
            for (const auto& [name, map] : things) {
                QCOMPARE(firstFault(map), QString());
                // Only its own cells count, so that neighbours cannot make the difference.
                const Camera camera = wholeOf(map, size);
                const QImage image = frameOf(renderer, camera, {.map = &map})
                                         .copy(camera.rectOf(footprintOf({3, 3}, map[{3, 3}])));
                const QByteArray bytes(reinterpret_cast<const char*>(image.bits()), image.sizeInBytes());
                QVERIFY2(!seen.contains(bytes),
                         qPrintable(u"%1 looks like %2 at %3"_s.arg(name, seen.value(bytes)).arg(size)));
                seen.insert(bytes, name);
            }
        }
    }

    void equalNeighboursDoNotLookStamped() {
        for (const Cover zone :
             {classic::Kind::Residential, classic::Kind::Commercial, classic::Kind::Industrial}) {
            Map street({60, 3});
            street.setKinds(classic::kKinds);
            for (int x = 0; x < street.width(); x += 3)
                put(street, {x, 0}, zone, classic::topLevel(zone), 1);
            const QImage image = frameOf(wholeOf(street, 16), {.map = &street});
            // The west third of a lot may have its neighbour's shadow.
            for (int x = 16; x + 48 < image.width(); x += 48)
                QVERIFY(image.copy(x, 0, 32, 48) != image.copy(x + 48, 0, 32, 48));
        }
    }

    void aDamagedBuildingKeepsItsOtherCells() {
        Map map({8, 8});
        map.setKinds(classic::kKinds);
        put(map, {2, 2}, classic::Kind::Coal);
        const Camera camera = wholeOf(map, 16);
        const QImage whole = frameOf(camera, {.map = &map});
        map.set({2, 4}, {Ground::Grass, Cover::Rubble});
        const QImage damaged = frameOf(camera, {.map = &map});
        for (const CellPos pos : CellRect::square({2, 2}, 4)) {
            const QRect cell = camera.rectOf(CellRect::square(pos));
            QCOMPARE(whole.copy(cell) == damaged.copy(cell), (pos != CellPos{2, 4}));
        }
    }

    void keptPicturesEqualFreshOnes_data() {
        QTest::addColumn<double>("size");
        for (const double size : {1.0 / 16, 0.25, 0.375, 0.75, 1.0, 1.5, 3.0, 4.0, 7.0, 12.5, 20.0})
            QTest::addRow("%g", size) << size;
    }

    void keptPicturesEqualFreshOnes() {
        QFETCH(const double, size);
        City city = haight();
        Random random = Random::seeded(static_cast<std::uint64_t>(size * 16));
        Camera camera = centredOn({105, 88}, size, {430, 320});
        MapRenderer kept;
        for (int round = 0; round < 12; ++round) {
            const Scene scene{.city = &city,
                              .overlays = round % 6 < 4 ? QStringList() : QStringList(u"crime"_s),
                              .time = 1.0 * round};
            for (int step = 0; step < 4; ++step) {
                city.mode = Mode::Edit;
                editAtRandom(city, random, camera.visibleCells().grown(8).intersected(city.map.bounds()));
                city.mode = Mode::Play;
                city.advance(4);
                camera.origin += QPoint(random.between(-30, 30), random.between(-30, 30));
                if (camera.visibleCells().intersected(city.map.bounds()).isEmpty())
                    camera = centredOn({8, 8}, size, camera.size);
                frameOf(kept, camera, scene);
            }
            if (round % 4 == 0)
                startDisaster(city, rowOf(classic::Disaster::Explosion));
            QCOMPARE(frameOf(kept, camera, scene), frameOf(camera, scene));
        }
    }

    void aLiveViewFinishesAfterAZoomOrAPan() {
        const City city = haight();
        MapRenderer live;
        for (const double size : {16.0, 20.0, 6.0, 1.5, 48.0}) {
            const Camera camera = centredOn({60, 50}, size, {700, 500});
            const Scene scene{.city = &city, .mayFinishLater = true};
            QImage image = frameOf(live, camera, scene);
            QCOMPARE(live.isFinished(), size == 16);
            for (int frame = 0; frame < 30 && !live.isFinished(); ++frame)
                image = frameOf(live, camera, scene);
            QCOMPARE(image, frameOf(camera, scene));

            Camera panned = camera;
            panned.origin += QPoint(333, -190);
            for (int frame = 0; frame == 0 || (frame < 30 && !live.isFinished()); ++frame)
                image = frameOf(live, panned, scene);
            QCOMPARE(image, frameOf(panned, scene));
        }
    }

    void picturesKeepToTheirMemory() {
        const City city = haight();
        MapRenderer renderer;
        std::size_t most = 0;
        for (const CellPos pos : CellRect{0, 0, 8, 4}) {
            frameOf(renderer, centredOn({15 + 11 * pos.x, 40 + 9 * pos.y}, 96 + 32 * (pos.y % 2), {900, 700}),
                    {.city = &city});
            most = std::max(most, renderer.atlasBytes());
        }
        QVERIFY(most > Atlases::kBudget);
        QVERIFY(most < Atlases::kBudget * 3 / 2);
    }

    void marksAndOverlaysShow() {
        Map map({12, 12});
        put(map, {2, 2}, classic::Kind::Residential);
        City lonely = classic::newCity(map);
        lonely.settle();
        QVERIFY(frameOf(wholeOf(map, 16), {.city = &lonely}) !=
                frameOf(wholeOf(map, 16), {.city = &lonely, .showsMarks = false}));

        City city = haight();
        city.advance(48);
        for (const double size : {0.5, 2.0, 12.0}) {
            MapRenderer renderer;
            const Camera camera = centredOn({60, 60}, size, {400, 300});
            std::vector<QImage> seen{frameOf(renderer, camera, {.city = &city})};
            for (const Overlay& overlay : city.rules().overlays) {
                const QImage image = frameOf(renderer, camera, {.city = &city, .overlays = {keyOf(overlay)}});
                QCOMPARE(std::ranges::count(seen, image), 0);
                seen.push_back(image);
            }
        }
    }

    void aTintKeepsLotsWholeAndStreetsClear() {
        Map map({8, 4});
        put(map, {0, 0}, classic::Kind::Residential);
        fill(map, {0, 3, 8, 1}, Cell::network(Ground::Grass, Network::Road));
        map.set({7, 0}, {Ground::Water});
        OverlayField field = OverlayField::covering(map.bounds(), 2);
        for (const CellPos block : field.shades.bounds())
            field.shades[block] = static_cast<std::uint8_t>(10 + 10 * block.x + 100 * block.y);

        const OverlayField crime = fittedTo(map, map.bounds(), field, *classic::overlayOf("crime"));
        const OverlayField traffic = fittedTo(map, map.bounds(), field, *classic::overlayOf("traffic"));
        for (const CellPos pos : map.bounds()) {
            const bool isRoad = pos.y == 3;
            QCOMPARE(crime.at(pos), isRoad || map[pos].isWater() ? 0 : pos.x < 3 ? 10 : field.at(pos));
            QCOMPARE(traffic.at(pos), isRoad ? field.at(pos) : 0);
        }
    }

    void everyBuildingNamesAPictureOfItsSize() {
        for (const RuleSet* rules : ruleSets()) {
            for (const BuildingKind& kind : rules->buildings) {
                QCOMPARE(artOf(kind).name, kind.picture);
                QCOMPARE(artOf(kind).sprites.bounds.width, kind.side == 1 ? 1 : kind.side + 1);
            }
        }
    }

    void scalesReadWithoutTheirHues() {
        for (const Overlay& overlay : classic::overlays().subspan(1)) {
            const bool diverges = keyOf(overlay) == u"balance" || keyOf(overlay) == u"growth";
            for (int shade = 1; shade + 16 <= 255; shade += 16) {
                const double fall = lightnessOf(colourOf(overlay, static_cast<std::uint8_t>(shade))) -
                                    lightnessOf(colourOf(overlay, static_cast<std::uint8_t>(shade + 16)));
                const double step = diverges && shade < OverlayField::kMiddle ? -fall : fall;
                QVERIFY2(step > 2.5 && step < 6.5,
                         qPrintable(u"%1 at %2: %3"_s.arg(keyOf(overlay)).arg(shade).arg(step)));
            }
        }
    }

    void wholePicturesHaveTheirSizeOrAreRefused() {
        const City city = haight();
        // This one is drawn in several pieces.
        QCOMPARE(renderCity({.city = &city}, 20), frameOf(wholeOf(city.map, 20), {.city = &city}));
        QVERIFY_THROWS_EXCEPTION(Error, renderCity({.city = &city}, 1000));
        QCOMPARE(renderThumbnail(city.map, {300, 100}).size(), QSize(120, 100));
        QCOMPARE(renderThumbnail(Map({2048, 1}), {64, 64}).size(), QSize(64, 1));
    }

    void iconsDifferAndFollowThePalette() {
        const auto pictureOf = [](const QIcon& drawn) { return drawn.pixmap(QSize(24, 24), 1.5).toImage(); };
        std::vector<QIcon> icons;
        for (const Tool& tool : classic::ruleSet().tools)
            icons.push_back(toolIcon(tool, classic::kKinds));
        for (const Overlay& overlay : classic::overlays())
            icons.push_back(overlayIcon(overlay));
        icons.push_back(applicationIcon());
        std::vector<QImage> seen;
        for (const QIcon& each : icons) {
            QCOMPARE(pictureOf(each).size(), QSize(36, 36));
            QCOMPARE(std::ranges::count(seen, pictureOf(each)), 0);
            seen.push_back(pictureOf(each));
        }

        const QIcon play = icon(u"play"_s);
        for (const Qt::GlobalColor ink : {Qt::white, Qt::black}) {
            QPalette palette;
            palette.setColor(QPalette::WindowText, ink);
            QApplication::setPalette(palette);
            QCOMPARE(pictureOf(play).pixelColor(18, 18).rgb(), QColor(ink).rgb());
        }
    }
};

QTEST_MAIN(MapRendererTest)
#include "map_renderer_test.moc"
