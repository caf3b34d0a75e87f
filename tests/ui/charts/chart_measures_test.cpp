// What a chart says of its measures, on the screen and in its files.

#include "core/base/text.h"
#include "core/rules/town/solver.h"
#include "tests/support/rows.h"
#include "tests/support/scratch.h"
#include "tests/ui/support/cities.h"
#include "tests/ui/support/patience.h"
#include "ui/charts/chart_export.h"
#include "ui/charts/chart_plot.h"

#include <QTest>
#include <QtWidgets>

using namespace holm;
using namespace holm::test;
using namespace holm::ui;
using namespace holm::ui::charts;

namespace {

QString toolTipAt(QWidget* widget, QPoint point) {
    QHelpEvent event(QEvent::ToolTip, point, widget->mapToGlobal(point));
    QApplication::sendEvent(widget, &event);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
}

} // namespace

class ChartMeasuresTest : public QObject {
    Q_OBJECT

    ChartCity city_;
    ChartCity town_;

    void show(ChartWidget& widget, Chart chart) {
        widget.setChart(chart);
        widget.setCities({city_, town_});
        widget.resize(1200, 400);
        widget.show();
        QVERIFY(QTest::qWaitForWindowExposed(&widget, kPatience));
    }

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English));
        city_ = {u"Köln"_s, std::make_shared<const City>(firstTown(10)), 0};
        town_ = {u"Town"_s, std::make_shared<const City>(town::bestGame()), 1};
    }

    void dollarsAndMillionsHaveColumnsOfTheirOwn() {
        ChartWidget widget;
        show(widget, Chart::Budget);
        const QByteArrayList rows =
            chartAsCsv(widget.plot().content(), {1900, 1900.01}).trimmed().split('\n');
        QCOMPARE(rows.first(), "\uFEFFcity,year,kind,funds_dollars,funds_millions");
        QCOMPARE(rows[1],
                 "Köln,1900.0000,recorded," +
                     QByteArray::number(city_.city->history[0][classicIndex(u"funds_dollars")], 'f', 0) +
                     ',');
        QVERIFY(rows.last().startsWith("Town,1900.0000,recorded,,") && !rows.last().endsWith(','));
    }

    void noAxisIsSharedByTwoUnits() {
        for (const Chart chart : kCharts) {
            for (const Arrangement arrangement : {Arrangement::Overlaid, Arrangement::SideBySide}) {
                ChartContent content{chart, {city_, town_}, {}, arrangement};
                content.measures = content.availableMeasures();
                Unit axis{};
                for (const PanelLayout& panel :
                     layOutPanels(content, content.period(), {1200, 600}, {QPalette(), QFont()})) {
                    axis = panel.hasValueAxis ? panel.unit : axis;
                    QCOMPARE(panel.values.title, axis.name.text());
                    for (const Trace& trace : panel.traces)
                        QVERIFY(trace.measure->unit == axis && content.has(trace.city, trace.measure));
                }
            }
        }
    }

    void pointingDefinesAMeasure() {
        ChartWidget widget;
        show(widget, Chart::Balance);
        VERIFY_CONTAINS(toolTipAt(widget.findChild<QWidget*>(u"legend-imbalance"_s), {5, 5}),
                        townMeasure(u"imbalance")->definition.text());
        VERIFY_CONTAINS(toolTipAt(widget.plot().viewport(), {100, 8}),
                        classicMeasure(u"job_balance")->definition.text());
    }

    void picturesCarryTheNotes() {
        ChartWidget widget;
        show(widget, Chart::Balance);
        QVERIFY(chartAsSvg(widget).contains("Not comparable, as the rules differ"));
        const QImage noted = QImage::fromData(chartAsPng(widget));
        const QImage foot = noted.copy(0, 2 * (widget.plot().height() + 24), noted.width(), 20);
        QVERIFY(noted.height() > 2 * (widget.plot().height() + 24) + foot.height());
        QVERIFY(foot.convertToFormat(QImage::Format_Indexed8).colorCount() > 1);
    }

    void aForecastsFiguresHaveNoNoise() {
        ChartCity shown = city_;
        shown.projection = std::make_shared<const Projection>(
            Projection{{{shown.city->tick, std::vector(shown.city->rules().measures.size(),
                                                       Band{16340.000000000002, 0.1 + 0.2, -1e-13})}}});
        const QByteArray table =
            chartAsCsv({Chart::Population, {shown}, {classicMeasure(kPopulationKey)}}, {1910, 1911});
        QVERIFY2(table.endsWith("p10,16340\nKöln,1910.0000,p50,0.3\nKöln,1910.0000,p90,0\n"), table.data());
    }

    void anAxisHasNoExponents() {
        const auto labels = [](double high, Format format) {
            QStringList all;
            for (const Scale::Notch& notch : valueScale(0, high, format, 44).notches)
                all += notch.label;
            return all.join(u' ');
        };
        QCOMPARE(labels(1e15, Format::Money), u"0 500T 1,000T");
        QCOMPARE(labels(4e10, Format::Money), u"0 20B 40B");
        QCOMPARE(labels(1e6, Format::Whole), u"0 0.5M 1M");
        QCOMPARE(labels(0.4, Format::Decimal), u"0 0.2 0.4");
    }
};

QTEST_MAIN(ChartMeasuresTest)
#include "chart_measures_test.moc"
