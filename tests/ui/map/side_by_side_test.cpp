#include "tests/support/tools.h"
#include "tests/ui/support/cities.h"
#include "tests/ui/support/patience.h"
#include "ui/document/snapshot_source.h"
#include "ui/document/view_state.h"
#include "ui/map/map_view.h"

#include <QBoxLayout>
#include <QPainter>
#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

/// All that a map view needs: no document, and no workspace.
struct Pane {
    explicit Pane(City city) : source(std::make_shared<const City>(std::move(city))) {}

    ui::SnapshotHolder source;
    ui::ViewState view;
    ui::MapView map{source, view};

    /// Its part of the window's pixels.
    QImage shown() const {
        return map.window()->grab(map.geometry()).toImage().convertToFormat(QImage::Format_RGB32);
    }

    /// What the renderer alone makes of a city, seen through this view's camera.
    QImage expected(const City& city, const QStringList& overlays) const {
        QImage picture(map.size(), QImage::Format_RGB32);
        QPainter painter(&picture);
        render::MapRenderer().paint(painter, map.viewport().camera(),
                                    {.city = &city, .overlays = overlays, .isPaused = true});
        return picture;
    }
};

} // namespace

class SideBySideTest : public QObject {
    Q_OBJECT

private slots:
    void twoViewsKeepTheirOwnCityOverlayAndCamera() {
        const City young = firstTown(2);
        const City old = firstTown(30);
        QWidget window;
        Pane left(young);
        Pane right(old);
        auto* row = new QHBoxLayout(&window);
        row->addWidget(&left.map);
        row->addWidget(&right.map);
        window.resize(800, 400);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window, kPatience));
        left.view.setShown(*classic::overlayOf("land-value"), true);
        right.view.setShown(*classic::overlayOf("pollution"), true);

        // The first pictures after a zoom are rough.
        QTRY_COMPARE_WITH_TIMEOUT(left.shown(), left.expected(young, {u"land-value"_s}), kPatience);
        QTRY_COMPARE_WITH_TIMEOUT(right.shown(), right.expected(old, {u"pollution"_s}), kPatience);
        QVERIFY(left.shown() != left.expected(old, {u"land-value"_s}));
        QVERIFY(left.shown() != left.expected(young, {u"pollution"_s}));

        const QImage untouched = right.shown();
        left.map.setView(32, {30, 30});
        left.source.show(std::make_shared<const City>(old));
        left.view.setShown(*classic::overlayOf("land-value"), false);
        QTRY_COMPARE_WITH_TIMEOUT(left.shown(), left.expected(old, {}), kPatience);
        QCOMPARE(right.shown(), untouched);
    }
};

QTEST_MAIN(SideBySideTest)
#include "side_by_side_test.moc"
