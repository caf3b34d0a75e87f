#pragma once

#include <QToolButton>

namespace holm::ui {

/// A tile of the tool box: picture, name, price and shortcut. The picture grows with the room there is.
class ToolButton : public QToolButton {
public:
    ToolButton(QAction* action, const QString& objectName);

    /// `hasPriceLine` keeps a free tool in line with its neighbours.
    void setPrice(const QString& price, bool hasPriceLine);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont smallFont() const;
    int textHeight() const;

    QString price_;
    bool hasPriceLine_ = false;
};

} // namespace holm::ui
