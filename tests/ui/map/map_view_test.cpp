#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/edit/stroke.h"
#include "core/rules/classic/simulation.h"
#include "core/script/commands.h"
#include "tests/support/tools.h"
#include "tests/ui/support/map_gestures.h"
#include "tests/ui/support/patience.h"

#include <QDockWidget>
#include <QLabel>
#include <QTest>
#include <QVariantAnimation>

using namespace holm;
using namespace holm::test;

namespace {

/// A large map, with a few zones, a road and a plant that is not joined to them, near one corner.
City hamlet() {
    City city = classic::newCity(Map({400, 300}));
    Draft draft(city);
    useTool(draft, {&toolOf("residential"), {300, 60}, {311, 62}});
    useTool(draft, {&toolOf("road"), {295, 63}, {320, 63}});
    placeBuilding(draft, toolOf("coal"), {316, 59});
    city.simulation().apply(city, draft.changes());
    return city;
}

void turnWheel(QWidget& map, QPoint point, int angle, QPoint pixels = {},
               Qt::ScrollPhase phase = Qt::NoScrollPhase) {
    QWheelEvent event(point, map.mapToGlobal(point), pixels, {0, angle}, {}, {}, phase, false);
    QApplication::sendEvent(&map, &event);
}

void pinch(QWidget& map, QPoint point, double value) {
    QNativeGestureEvent event(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, point,
                              point, map.mapToGlobal(point), value, {});
    QApplication::sendEvent(&map, &event);
}

void dragWith(QWidget& widget, Qt::MouseButton button, QPoint from, QPoint to) {
    QTest::mousePress(&widget, button, {}, from);
    QTest::mouseMove(&widget, to);
    QTest::mouseRelease(&widget, button, {}, to);
}

double cellSizeOf(const ui::MapView& map) {
    return map.viewport().camera().cellSize;
}

bool shows(const ui::MapView& map, CellPos pos) {
    return map.rect().contains(map.pointOf(pos));
}

QRgb colourAt(ui::MapView& map, CellPos pos) {
    return map.grab(QRect(map.pointOf(pos), QSize(1, 1))).toImage().pixel(0, 0);
}

struct PaintCounter : QObject {
    int paints = 0;

    bool eventFilter(QObject*, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

} // namespace

class MapViewTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        fixture_ = std::make_unique<WindowFixture>(hamlet());
        map_ = fixture_->find<ui::MapView>(u"map"_s);
    }
    void cleanup() { fixture_.reset(); }

    void theFirstViewShowsWhatIsBuiltOrElseTheWholeMap() {
        QVERIFY(shows(*map_, {300, 60}) && shows(*map_, {315, 62}));
        QVERIFY(cellSizeOf(*map_) >= 12);
        fixture_->document().open(classic::newCity(Map({400, 300})));
        QVERIFY(shows(*map_, {0, 0}) && shows(*map_, {399, 299}));
    }

    void pointsAndCellsAgreeAtEveryZoom() {
        for (const double cellSize : render::kZoomSteps) {
            map_->setView(cellSize, {200, 150});
            for (const CellPos pos : CellRect{198, 148, 4, 4})
                QVERIFY(cellSize < 2 * map_->devicePixelRatioF() || map_->cellAt(map_->pointOf(pos)) == pos);
        }
    }

    void everyWayOfPanningMovesTheMapAndBuildsNothing() {
        MapGestures(*fixture_).pick(u"road"_s);
        const CellPos mark{305, 70};
        QPoint expected = map_->pointOf(mark);
        const auto hasMovedBy = [&](QPoint shift) {
            return (map_->pointOf(mark) - (expected += shift)).manhattanLength() <= 2;
        };
        for (const Qt::MouseButton button : {Qt::RightButton, Qt::MiddleButton}) {
            dragWith(*map_, button, {100, 100}, {160, 130});
            QVERIFY(hasMovedBy({60, 30}));
        }
        QTest::keyPress(map_, Qt::Key_Space);
        dragWith(*map_, Qt::LeftButton, {200, 200}, {150, 100});
        QTest::keyRelease(map_, Qt::Key_Space);
        QVERIFY(hasMovedBy({-50, -100}));
        fixture_->press(Qt::Key_Right);
        QVERIFY(hasMovedBy({-48, 0}));
        turnWheel(*map_, {100, 100}, 40, {7, 20}, Qt::ScrollUpdate);
        QVERIFY(hasMovedBy({7, 20}));
        QVERIFY(!fixture_->document().isModified());
        QVERIFY(fixture_->action(u"use-road"_s)->isChecked());

        fixture_->press(Qt::Key_Escape);
        dragWith(*map_, Qt::LeftButton, {200, 200}, {240, 170});
        QVERIFY(hasMovedBy({40, -30}) && !fixture_->view().inspected());

        map_->pan({1e6, 1e6});
        QVERIFY(shows(*map_, {0, 0}));
    }

    void zoomKeepsThePlaceUnderThePointerAndIsClamped() {
        map_->setView(16, {200, 150});
        const QPoint pointer = map_->pointOf({190, 145});
        for (int i = 0; i < 7; ++i)
            turnWheel(*map_, pointer, 15);
        QCOMPARE(cellSizeOf(*map_), 16);
        turnWheel(*map_, pointer, 15);
        QCOMPARE(cellSizeOf(*map_), 20);
        for (int i = 0; i < 10; ++i)
            pinch(*map_, pointer, 0.04);
        QCOMPARE(cellSizeOf(*map_), 28);
        pinch(*map_, pointer, -1);
        QVERIFY(cellSizeOf(*map_) >= 12);
        turnWheel(*map_, pointer, 120 * 100);
        QCOMPARE(cellSizeOf(*map_), render::kZoomSteps.back());
        QVERIFY((map_->cellAt(pointer) == CellPos{190, 145}));

        turnWheel(*map_, pointer, -120 * 100);
        const double farthest = cellSizeOf(*map_);
        QVERIFY(farthest > render::kZoomSteps.front());
        fixture_->click(u"fit"_s);
        QVERIFY(shows(*map_, {0, 0}) && shows(*map_, {399, 299}) && cellSizeOf(*map_) > farthest);
        fixture_->press(QKeyCombination(Qt::ControlModifier, Qt::Key_0));
        QCOMPARE(cellSizeOf(*map_), 16 * map_->devicePixelRatioF());
        fixture_->press(Qt::Key_Plus);
        QVERIFY(cellSizeOf(*map_) > 16 * map_->devicePixelRatioF());
    }

    void aDragPastTheEdgeScrolls() {
        MapGestures(*fixture_).pick(u"road"_s);
        const CellPos beyond = map_->cellAt({-60, 50});
        QTest::mousePress(map_, Qt::LeftButton, {}, {50, 50});
        QTest::mouseMove(map_, {-60, 50});
        QTRY_VERIFY_WITH_TIMEOUT(shows(*map_, beyond), kPatience);
        QTest::mouseRelease(map_, Qt::LeftButton, {}, {-60, 50});
        QVERIFY(fixture_->city().map[beyond].has(Network::Road));
    }

    void keysThatMeanNothingHereArePassedOn() {
        for (const Qt::Key key : {Qt::Key_J, Qt::Key_Escape, Qt::Key_PageUp}) {
            QKeyEvent event(QEvent::KeyPress, key, {});
            static_cast<QObject*>(map_)->event(&event);
            QVERIFY(!event.isAccepted());
        }
    }

    void theMinimapMovesTheViewAndFollowsTheCity() {
        QWidget* minimap = fixture_->find(u"minimapView"_s);
        const QPoint middle = minimap->rect().center();
        QTest::mouseClick(minimap, Qt::LeftButton, {}, middle);
        QVERIFY(shows(*map_, {200, 150}));
        const QPointF centre = map_->viewport().centre();
        dragWith(*minimap, Qt::LeftButton, middle, middle + QPoint(30, 0));
        QVERIFY(map_->viewport().centre().x() > centre.x() + 30);

        const auto colour = [&] {
            return minimap->grab().toImage().pixelColor((middle - QPoint(20, 20)) *
                                                        minimap->devicePixelRatioF());
        };
        QTRY_VERIFY_WITH_TIMEOUT(colour().green() > colour().blue() + 20, kPatience);
        fixture_->document().run(
            Command("mode edit").then(commands::replaceMap(Map({400, 300}, Ground::Water))));
        QTRY_VERIFY_WITH_TIMEOUT(colour().blue() > colour().green(), kPatience);
    }

    void theLegendExplainsATintAndPowerTogether() {
        MapGestures gestures(*fixture_);
        QVERIFY(fixture_->find(u"legend"_s)->isHidden());
        fixture_->play(8);
        fixture_->view().setShown(*classic::overlayOf("pollution"), true);
        fixture_->view().setShown(*classic::overlayOf("power"), true);
        const CellPos pos{317, 60};
        gestures.moveTo(pos);
        const City& city = fixture_->city();
        for (const auto& [name, overlay] : {std::pair{u"tintLegend"_s, *classic::overlayOf("pollution")},
                                            std::pair{u"powerLegend"_s, *classic::overlayOf("power")}}) {
            QVERIFY(fixture_->find(name)->isVisible());
            QCOMPARE(fixture_->find<QLabel>(name + u"Summary"_s)->text(), overlay.legend(city).summary);
            const QString value = fixture_->find<QLabel>(name + u"Value"_s)->text();
            QVERIFY(!value.isEmpty() && value == overlay.textAt(city, pos));
        }
        gestures.pick(u"road"_s);
        QTest::mouseClick(fixture_->find(u"tintLegendTitle"_s), Qt::LeftButton);
        QCOMPARE(fixture_->document().undoStack().count(), 0);
    }

    void inspectingMarksTheCellsThatTheAnswerSpeaksOf() {
        const CellPos zone{301, 61};
        const std::vector<CellPos> highlights =
            fixture_->city().simulation().inspect(fixture_->city(), zone).highlights;
        QVERIFY(!highlights.empty());
        const QRgb plain = colourAt(*map_, highlights.back());
        MapGestures(*fixture_).click(zone);
        QVERIFY(fixture_->view().inspected() == zone);
        QTRY_VERIFY_WITH_TIMEOUT(colourAt(*map_, highlights.back()) != plain, kPatience);
    }

    void theMapRestsUnlessTheCityRunsOrAJumpPulses() {
        PaintCounter counter;
        map_->installEventFilter(&counter);
        // Only these make the map paint by itself.
        const auto isAnimated = [&] {
            return map_->findChild<QTimer*>({}, Qt::FindDirectChildrenOnly)->isActive() ||
                   map_->findChild<QVariantAnimation*>()->state() == QAbstractAnimation::Running;
        };
        const auto isResting = [&] {
            counter.paints = 0;
            for (int round = 0; round < 5; ++round)
                QCoreApplication::processEvents();
            return counter.paints == 0 && !isAnimated();
        };
        fixture_->view().jumpTo({40, 250});
        QVERIFY(shows(*map_, {40, 250}) && isAnimated());
        QTRY_VERIFY_WITH_TIMEOUT(isResting(), kPatience);
        QCOMPARE(map_->sceneTime(), 0);
        fixture_->document().setRunning(true);
        QVERIFY(isAnimated());
        QTRY_VERIFY_WITH_TIMEOUT(counter.paints > 3 && map_->sceneTime() > 0, kPatience);
        fixture_->document().setRunning(false);
        const double time = map_->sceneTime();
        QTRY_VERIFY_WITH_TIMEOUT(isResting(), kPatience);
        QCOMPARE(map_->sceneTime(), time);
    }

private:
    std::unique_ptr<WindowFixture> fixture_;
    ui::MapView* map_ = nullptr;
};

QTEST_MAIN(MapViewTest)
#include "map_view_test.moc"
