#pragma once

#include <QPalette>
#include <QWidget>

#include <optional>
#include <vector>

class QLabel;

namespace holm::ui {

/// Labels with their figures to the right. Its widgets are reused, so it can be refilled often.
class FigureTable : public QWidget {
public:
    struct Row {
        /// A heading starts a group and a total ends one. A caption names the columns.
        enum class Kind : std::uint8_t { Plain, Heading, Total, Caption };

        QString label;
        QStringList figures;
        Kind kind = Kind::Plain;
        /// The colour of the figures and the bar.
        QPalette::ColorRole tone = QPalette::WindowText;
        /// From 0 to 1: a bar under the row.
        std::optional<double> share;
    };

    FigureTable(const QString& objectName, int figureColumns);

    void setRows(std::vector<Row> rows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    using Line = QList<QLabel*>;

    void addLine();
    void fill(const Line& line, const Row& row, bool isFirst);

    int figureColumns_;
    std::vector<Line> lines_;
    std::vector<Row> rows_;
};

} // namespace holm::ui
