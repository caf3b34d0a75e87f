#pragma once

#include "ui/shell/main_window.h"

#include <QStringList>

class QDockWidget;

namespace holm::test {

/// Points the settings and the data folders at an empty scratch folder, for the rest of the process.
void isolateSettings();

/// The real window, shown and active at 1280 x 720, with settings of its own.
class WindowFixture {
public:
    enum class Settings : std::uint8_t { Fresh, Kept };

    /// With an empty Classic city on 64 x 64 cells of grass.
    WindowFixture();
    /// `Settings::Kept` is the next start of the program: it sees what the last window saved.
    explicit WindowFixture(City city, Settings settings = Settings::Fresh);
    ~WindowFixture();

    ui::MainWindow& window() { return *window_; }
    ui::Document& document() { return window_->document(); }
    ui::ViewState& view() { return window_->view(); }
    const City& city() { return document().city(); }

    /// Ends the test program if there is no such object.
    template <typename T = QWidget>
    T* find(const QString& objectName) const {
        T* found = window_->findChild<T*>(objectName);
        if (!found)
            qFatal("The window has no %s named \"%s\"", T::staticMetaObject.className(),
                   qPrintable(objectName));
        return found;
    }
    QAction* action(const QString& objectName) const;
    void trigger(const QString& actionName);
    /// A real click on the widget of this name, or on the button of the action of this name.
    void click(const QString& objectName);
    /// A real key press, sent to the widget that has the focus.
    void press(QKeyCombination keys);
    /// Opens a dock and brings it to the front.
    QDockWidget* showDock(const QString& objectName);

    /// Until a paused city has played its steps and settled, and the visible panels show it.
    void waitUntilIdle();
    /// Steps so many ticks, and waits.
    void play(Tick ticks);
    /// The messages now over the map, oldest first.
    QStringList toasts() const;

private:
    std::unique_ptr<ui::MainWindow> window_;
};

} // namespace holm::test
