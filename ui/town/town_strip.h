#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace holm::ui {

class Readout;
class TownGame;

/// Above the map in a Town game: what to do next, how the town is growing, and the solver's buttons.
class TownStrip : public QWidget {
public:
    explicit TownStrip(TownGame& game);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Words {
        QString headline;
        QString detail;
        QPalette::ColorRole tone = QPalette::WindowText;
    };

    Words words() const;
    void refresh();
    void fit(const Words& words);
    QPushButton* buttonFor(QAction* action);
    QToolButton* toolFor(QAction* action);

    TownGame& game_;
    QLabel* headline_;
    QLabel* detail_;
    Readout* imbalance_;
    Readout* growth_;
    Readout* tax_;
    QPushButton* startClock_;
    QPushButton* restart_;
    QPushButton* result_;
    QToolButton* hint_;
    QToolButton* watch_;
};

} // namespace holm::ui
