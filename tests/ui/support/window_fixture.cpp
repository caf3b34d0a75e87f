#include "tests/ui/support/window_fixture.h"

#include "core/base/text.h"
#include "core/rules/classic/simulation.h"
#include "tests/ui/support/patience.h"
#include "ui/toolkit/theme.h"
#include "ui/workspace/throttle.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace holm::test {

void isolateSettings() {
    static std::unique_ptr<QTemporaryDir> home;
    home = std::make_unique<QTemporaryDir>();
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"})
        qputenv(variable, home->filePath(QString::fromLatin1(variable)).toLocal8Bit());
    QCoreApplication::setOrganizationName(u"Holm"_s);
    QCoreApplication::setApplicationName(u"Holm"_s);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home->path());
}

WindowFixture::WindowFixture() : WindowFixture(classic::newCity(Map(MapSize{64, 64}))) {}

WindowFixture::WindowFixture(City city, Settings settings) {
    if (settings == Settings::Fresh)
        isolateSettings();
    ui::applyTheme(ui::Theme::Light);
    window_ = std::make_unique<ui::MainWindow>(std::move(city));
    window_->setWindowState(Qt::WindowNoState);
    window_->resize(1280, 720);
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get(), kPatience))
        qFatal("The window did not become active");
}

WindowFixture::~WindowFixture() = default;

QAction* WindowFixture::action(const QString& objectName) const {
    return find<QAction>(objectName);
}

void WindowFixture::trigger(const QString& actionName) {
    action(actionName)->trigger();
}

void WindowFixture::click(const QString& objectName) {
    QCoreApplication::processEvents();
    QWidget* target = window_->findChild<QWidget*>(objectName);
    if (!target)
        for (QObject* user : action(objectName)->associatedObjects())
            if (auto* button = qobject_cast<QAbstractButton*>(user); button && button->isVisible())
                target = button;
    if (!target || !target->isVisible())
        qFatal("Nothing named \"%s\" can be seen", qPrintable(objectName));
    // A check box may be wider than the part of it that takes clicks.
    const QPoint point = qobject_cast<QCheckBox*>(target) ? QPoint(8, target->height() / 2) : QPoint();
    QTest::mouseClick(target, Qt::LeftButton, {}, point);
}

void WindowFixture::press(QKeyCombination keys) {
    QWidget* focus = QApplication::focusWidget();
    QTest::keyClick(focus ? focus : window_.get(), keys.key(), keys.keyboardModifiers());
}

QDockWidget* WindowFixture::showDock(const QString& objectName) {
    auto* dock = find<QDockWidget>(objectName);
    dock->show();
    dock->raise();
    QCoreApplication::processEvents();
    return dock;
}

void WindowFixture::waitUntilIdle() {
    const auto isIdle = [this] {
        return !document().isBusy() &&
               std::ranges::none_of(window_->findChildren<ui::Throttle*>(), &ui::Throttle::isPending);
    };
    if (!QTest::qWaitFor(isIdle, kPatience))
        qFatal("The window did not come to rest");
    QCoreApplication::processEvents();
}

void WindowFixture::play(Tick ticks) {
    document().step(ticks);
    waitUntilIdle();
}

QStringList WindowFixture::toasts() const {
    QStringList messages;
    for (const QLabel* toast : window_->findChildren<QLabel*>(u"toast"_s))
        messages.append(toast->text());
    return messages;
}

} // namespace holm::test
