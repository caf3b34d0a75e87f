#pragma once

#include <QLabel>

namespace holm::ui {

/// A figure under its caption. It only ever widens, so that the bar holds still while the figure runs.
class Readout : public QLabel {
public:
    explicit Readout(const QString& objectName);

    void display(const QString& caption, const QString& figure);
    /// Lets it be as narrow as its next figure.
    void forgetWidth();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont captionFont_;
    QString caption_;
};

} // namespace holm::ui
