#include "ui/welcome/welcome.h"

#include "core/base/text.h"
#include "ui/render/map_renderer.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/theme.h"
#include "ui/welcome/welcome_card.h"
#include "ui/workspace/workspace.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QPainter>
#include <QScrollArea>

namespace holm::ui {
namespace {

constexpr int kFrameMilliseconds = 33;
constexpr int kLeastCardWidth = 312;
constexpr int kCardPadding = 12;
constexpr int kCardRadius = 16;
constexpr int kShadowSteps = 12;
constexpr double kLeastCellSize = 16;

/// The mean place of the buildings.
QPointF heartOf(const Map& map) {
    QPointF sum(map.width() / 2.0, map.height() / 2.0);
    int count = 1;
    for (const CellPos pos : map.bounds()) {
        if (map[pos].isAnchor()) {
            sum += QPointF(pos.x, pos.y);
            ++count;
        }
    }
    return sum / count;
}

class Welcome : public QWidget {
public:
    explicit Welcome(Workspace& workspace)
        : QWidget(&workspace.window()), workspace_(workspace), window_(workspace.window()),
          city_(workspace.document().snapshot()), heart_(heartOf(city_->map)),
          content_(makeWelcomeCard(workspace, [this] { leave(); })), card_(scrolling(content_)) {
        setObjectName("welcome");
        setAttribute(Qt::WA_OpaquePaintEvent);
        card_->setParent(this);
        card_->setFocusPolicy(Qt::NoFocus);
        clock_.setPausesOn({});
        connect(&clock_, &Clock::played, this, [this](const Clock::Slice& slice) { city_ = slice.city; });
        connect(&clock_, &Clock::failed, &workspace.document(), &Document::refused);
        frames_.setInterval(kFrameMilliseconds);
        connect(&frames_, &QTimer::timeout, this, [this] { update(QRegion(rect()) - card_->geometry()); });
        sinceShown_.start();

        connect(&workspace.document(), &Document::opened, this, &Welcome::leave);
        connect(&workspace.document(), &Document::commandRan, this, &Welcome::leave);
        connect(&workspace.view(), &ViewState::overlaysChanged, this, &Welcome::leave);
        // Whoever turns to the other menus, or their keys, wants to see what they do.
        using enum Workspace::Menu;
        for (const Workspace::Menu menu : {View, Tools, City, Land, Compare})
            connect(&workspace.menu(menu), &QMenu::triggered, this, [this](const QAction* action) {
                if (action->objectName() != u"fullScreen")
                    leave();
            });
        window_.installEventFilter(this);
        cover();
        show();
        raise();
        content_->setFocus();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
            cover();
        return false;
    }

    void showEvent(QShowEvent*) override { setAlive(true); }
    void hideEvent(QHideEvent*) override { setAlive(false); }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape)
            leave();
        else
            event->ignore();
    }

    /// Tab stays on the card: all else is covered.
    bool focusNextPrevChild(bool isNext) override {
        const auto choices = findChildren<QAbstractButton*>();
        const qsizetype now = std::ranges::find(choices, true, &QWidget::hasFocus) - choices.begin();
        QWidget* next = choices[(now + (isNext ? 1 : choices.size() - 1)) % choices.size()];
        next->setFocus(Qt::TabFocusReason);
        card_->ensureWidgetVisible(next);
        return true;
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const double ratio = devicePixelRatio();
        const QPointF focus((card_->geometry().right() + width()) / 2.0, height() / 2.0);
        const double wanted =
            std::min(ratio * std::max(kLeastCellSize, height() / 50.0), render::kZoomSteps.back());
        const double cellSize = *std::ranges::lower_bound(render::kZoomSteps, wanted);
        painter.save();
        painter.scale(1 / ratio, 1 / ratio);
        renderer_.paint(
            painter, {cellSize, (focus * ratio - heart_ * cellSize).toPoint(), size() * ratio + QSize(1, 1)},
            {.city = city_.get(),
             .showsMarks = false,
             .time = static_cast<double>(sinceShown_.elapsed()) / 1000,
             .pixelRatio = ratio});
        painter.restore();
        painter.drawPixmap(card_->pos() - QPoint(kCardPadding + kShadowSteps, kCardPadding + kShadowSteps),
                           plate());
    }

private:
    /// The card's rounded back with its shadow, which is too slow to draw for each frame.
    const QPixmap& plate() {
        constexpr int kMargin = kCardPadding + kShadowSteps;
        const QSize size = card_->size().grownBy({kMargin, kMargin, kMargin, kMargin});
        if (plate_.size() == size * devicePixelRatio() && plateColour_ == palette().window().color())
            return plate_;
        plateColour_ = palette().window().color();
        plate_ = QPixmap(size * devicePixelRatio());
        plate_.setDevicePixelRatio(devicePixelRatio());
        plate_.fill(Qt::transparent);
        QPainter painter(&plate_);
        for (int step = 0; step <= kShadowSteps; ++step)
            fillRounded(painter, QRect({}, size).adjusted(step, step, -step, -step),
                        kCardRadius + kShadowSteps - step,
                        step < kShadowSteps ? QColor(0, 0, 0, 1 + step) : plateColour_);
        return plate_;
    }

    void cover() {
        setGeometry(window_.rect().adjusted(0, window_.menuBar()->heightForWidth(window_.width()), 0, 0));
        const int cardWidth = std::max(kLeastCardWidth, content_->minimumSizeHint().width() + kCardPadding);
        const int cardHeight = std::min(content_->heightForWidth(cardWidth), height() - 4 * kCardPadding);
        card_->setGeometry(2 * kCardPadding + width() / 30, (height() - cardHeight) / 2, cardWidth,
                           cardHeight);
    }

    void setAlive(bool isAlive) {
        clock_.setRunning(isAlive);
        if (isAlive)
            frames_.start();
        else
            frames_.stop();
    }

    void leave() {
        window_.removeEventFilter(this);
        workspace_.focusMap();
        hide();
        deleteLater();
    }

    Workspace& workspace_;
    QMainWindow& window_;
    /// A copy, so that the open city stays as it is.
    Snapshot city_;
    Clock clock_{city_};
    QPointF heart_;
    QWidget* content_;
    QScrollArea* card_;
    render::MapRenderer renderer_;
    QTimer frames_;
    QElapsedTimer sinceShown_;
    QPixmap plate_;
    QColor plateColour_;
};

} // namespace

void showWelcome(Workspace& workspace) {
    new Welcome(workspace);
}

} // namespace holm::ui
