#pragma once

#include <QHash>
#include <QObject>

class QDockWidget;
class QMainWindow;
class QToolBar;

namespace holm::ui {

/// Lays out the docks, and remembers where the player put them. The stack "panels" has no tabs:
/// one of its docks is open at a time, picked on the rail at the window's edge. A panel that is moved
/// out of the stack stays open beside the others.
class Docks : public QObject {
public:
    explicit Docks(QMainWindow& window);

    QDockWidget* add(const QString& objectName, const QString& title, QWidget* content,
                     Qt::DockWidgetArea area, const QString& stack, bool isShownAtFirst);
    /// Once all are added: fills the rail, gives out shortcuts, and takes this as the default layout.
    void finish();

    /// The window's geometry and its docks, to and from the settings.
    void save() const;
    void restore();
    void reset();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply(const QByteArray& state);
    void makeRoomForMap();
    void shareCorners();
    void giveDefaultSizes();

    QMainWindow& window_;
    QToolBar* rail_;
    QList<QDockWidget*> docks_;
    QHash<QString, QList<QDockWidget*>> stacks_;
    QByteArray defaultState_;
    bool isFirstStart_ = false;
    bool isRestoring_ = false;
};

} // namespace holm::ui
