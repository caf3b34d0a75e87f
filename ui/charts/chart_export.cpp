#include "ui/charts/chart_export.h"

#include "core/base/text.h"
#include "core/io/csv.h"
#include "ui/charts/chart_plot.h"
#include "ui/charts/legend.h"
#include "ui/render/png.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace holm::ui::charts {
namespace {

constexpr int kPngScale = 2;
constexpr int kMargin = 12;
constexpr int kYearDecimals = 4;
constexpr int kValueDecimals = 6;

/// The plot, beside it the entries of the legend that are on, and under both the notes.
class Picture {
public:
    explicit Picture(const ChartWidget& chart)
        : plot_(chart.plot()), style_(plot_.chartStyle()), notes_(plot_.content().notes().join(u'\n')) {
        int legendWidth = 0;
        for (const LegendEntry& entry : chart.legend().entries()) {
            // Overlaid measures have no colours: the panels' headings name them.
            const bool isKey =
                !plot_.content().isOverlaid() || !entry.colour || entry.key.startsWith(u"city-");
            if (entry.isOn && isKey) {
                entries_.push_back(entry);
                legendWidth = std::max(legendWidth, widthOf(entry, style_));
            }
        }
        size = {plot_.width() + legendWidth + 2 * kMargin,
                std::max(plot_.height(), rowHeight() * static_cast<int>(entries_.size())) + 2 * kMargin};
        if (notes_.isEmpty())
            return;
        notesArea_ = {kMargin, size.height(), size.width() - 2 * kMargin, 0};
        notesArea_.setHeight(
            QFontMetrics(style_.font).boundingRect(notesArea_, Qt::TextWordWrap, notes_).height());
        size.rheight() += notesArea_.height() + kMargin;
    }

    void paint(QPaintDevice& device) const {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRect({}, size), style_.paper);
        plot_.hideCrosshair();
        plot_.render(&painter, QRectF(QPointF(kMargin, kMargin), plot_.size()));
        QRect row(kMargin + plot_.width(), kMargin, size.width() - plot_.width() - kMargin, rowHeight());
        for (const LegendEntry& entry : entries_) {
            paintEntry(painter, row, entry, style_);
            row.translate(0, rowHeight());
        }
        painter.setFont(style_.font);
        painter.setPen(style_.ink);
        painter.drawText(notesArea_, Qt::TextWordWrap | Qt::TextDontClip, notes_);
    }

    QSize size;

private:
    int rowHeight() const { return QFontMetrics(style_.font).height() + 4; }

    ChartPlot& plot_;
    ChartStyle style_;
    QString notes_;
    QRect notesArea_;
    std::vector<LegendEntry> entries_;
};

} // namespace

QByteArray chartAsPng(const ChartWidget& chart) {
    const Picture picture(chart);
    QImage image(picture.size * kPngScale, QImage::Format_RGB32);
    image.setDevicePixelRatio(kPngScale);
    picture.paint(image);
    return render::pngOf(image);
}

QByteArray chartAsSvg(const ChartWidget& chart) {
    const Picture picture(chart);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(chart.logicalDpiX());
    svg.setSize(picture.size);
    svg.setViewBox(QRect({}, picture.size));
    svg.setTitle(nameOf(chart.plot().content().chart).toHtmlEscaped());
    svg.setDescription(u"Holm"_s);
    picture.paint(svg);
    return buffer.data();
}

QByteArray chartAsCsv(const ChartContent& content, Period period) {
    QStringList header{u"city"_s, content.alignment == Alignment::ByDate ? u"year"_s : u"years_played"_s,
                       u"kind"_s};
    for (const Measure* measure : content.measures)
        header += measure->key;
    io::Csv table(header);
    for (std::size_t city = 0; city < content.cities.size(); ++city) {
        const ChartCity& shown = content.cities[city];
        const Series series = content.seriesOf(city);
        const auto addRow = [&](Tick tick, const QString& kind, auto valueOf) {
            table.text(shown.name).number(series.timeOf(tick), kYearDecimals).text(kind);
            for (const Measure* measure : content.measures)
                table.rounded(content.has(city, measure) ? valueOf(content.indexOf(city, measure))
                                                         : Record::kUnknown,
                              kValueDecimals);
            table.endRow();
        };
        const auto [first, last] = series.recordsIn(period);
        for (std::size_t index = first; index < last && !shown.isPlan; ++index) {
            const Record record = shown.city->history[index];
            addRow(record.tick, u"recorded"_s, [&](std::size_t measure) { return record[measure]; });
        }
        if (!shown.projection)
            continue;
        for (const Projection::Year& year : shown.projection->years) {
            if (const double time = series.timeOf(year.tick); time < period.from || time > period.to)
                continue;
            for (const auto& part : {std::pair(u"p10"_s, &Band::p10), std::pair(u"p50"_s, &Band::p50),
                                     std::pair(u"p90"_s, &Band::p90)})
                addRow(year.tick, part.first,
                       [&](std::size_t measure) { return year.bands[measure].*part.second; });
        }
    }
    return table.bytesForSpreadsheet();
}

} // namespace holm::ui::charts
