#include "ui/sandworm/sandworm_window.h"

#include "core/base/text.h"
#include "ui/sandworm/field.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/latin_keys.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QRandomGenerator>
#include <QScreen>
#include <QSettings>

namespace holm::ui {
namespace {

constexpr auto kBestKey = "sandworm/best";
/// How often a held button fires, and a held arrow key steps.
constexpr int kFramesPerShot = 9;
constexpr int kFramesPerStep = 2;
/// A held arrow waits this long after its first step, so that a tap moves one cell.
constexpr int kFirstStepFrames = 6;
/// After a stall, the game skips ahead by no more than this.
constexpr int kMostLateFrames = 3;
/// In the order of kSides.
constexpr std::array kArrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};

} // namespace

SandwormWindow::SandwormWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), game_(QRandomGenerator::global()->generate64()),
      field_(new SandwormField(game_)), bestScore_(QSettings().value(kBestKey).toLongLong()) {
    setObjectName("sandwormWindow");
    setWindowTitle(Tr::tr("Sandworm"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(field_, 1);
    row->addWidget(makeScoreboard());
    const int height = std::min(864, screen()->availableSize().height() * 9 / 10);
    resize(height * 5 / 6 + 200, height);

    clock_.setTimerType(Qt::PreciseTimer);
    clock_.setInterval(sandworm::kFrameMilliseconds);
    clock_.callOnTimeout(this, &SandwormWindow::catchUp);
}

QWidget* SandwormWindow::makeScoreboard() {
    auto* board = new QWidget;
    board->setFixedWidth(200);
    board->setMouseTracking(true);
    auto* column = new QVBoxLayout(board);
    column->setContentsMargins(20, 20, 16, 20);
    column->setSpacing(0);
    const auto figure = [&](const char* objectName, const QString& caption) {
        QLabel* value = headingLabel({}, 2);
        value->setObjectName(objectName);
        column->addWidget(plainLabel(caption, kMutedRole));
        column->addWidget(value);
        column->addSpacing(16);
        return value;
    };
    score_ = figure("sandwormScore", Tr::tr("Score"));
    lives_ = figure("sandwormLives", Tr::tr("Lives"));
    best_ = figure("sandwormBest", Tr::tr("Best score"));
    column->addStretch();
    column->addWidget(plainLabel(Tr::tr("Move: mouse or arrows\nFire: click or Space\nPause: P\n"
                                        "Full screen: Alt+Enter\nClose: Esc"),
                                 kMutedRole));
    return board;
}

bool SandwormWindow::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Show: setPaused(false); break;
    case QEvent::Hide:
    case QEvent::WindowDeactivate:
        setPaused(true);
        held_.clear();
        break;
    case QEvent::WindowActivate: setPaused(!isVisible()); break;
    default: break;
    }
    return QWidget::event(event);
}

void SandwormWindow::keyPressEvent(QKeyEvent* event) {
    const int key = latinKeyOf(*event);
    if (event->isAutoRepeat())
        return;
    if (key == Qt::Key_Escape) {
        close();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) &&
               event->modifiers().testFlag(Qt::AltModifier)) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    } else if (key == Qt::Key_P) {
        isWaitingToStart_ = false;
        setPaused(clock_.isActive());
    } else if (key == Qt::Key_Space || std::ranges::count(kArrows, key) > 0) {
        if (std::exchange(isWaitingToStart_, false))
            setPaused(false);
        held_ += key;
        tapped_ += key;
    }
}

void SandwormWindow::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        held_ -= latinKeyOf(*event);
}

void SandwormWindow::mouseMoveEvent(QMouseEvent* event) {
    aim_ = field_->cellAt(field_->mapFrom(this, event->position()));
}

void SandwormWindow::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    mouseMoveEvent(event);
    isWaitingToStart_ = false;
    setPaused(false);
    held_ += Qt::Key_Space;
    tapped_ += Qt::Key_Space;
}

void SandwormWindow::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        held_ -= Qt::Key_Space;
}

void SandwormWindow::setPaused(bool paused) {
    if (paused || isWaitingToStart_) {
        clock_.stop();
    } else if (!clock_.isActive()) {
        clock_.start();
        sinceResumed_.start();
        framesPlayed_ = 0;
    }
    showState();
}

void SandwormWindow::catchUp() {
    const qint64 due =
        (sinceResumed_.elapsed() + sandworm::kFrameMilliseconds / 2) / sandworm::kFrameMilliseconds;
    for (framesPlayed_ = std::max(framesPlayed_, due - kMostLateFrames); framesPlayed_ < due;
         ++framesPlayed_) {
        const bool wasOver = game_.phase == sandworm::Phase::GameOver;
        game_.step(takeInput());
        field_->showFrame();
        if (wasOver && game_.phase != sandworm::Phase::GameOver) {
            isWaitingToStart_ = true;
            return setPaused(true);
        }
        if (game_.score > bestScore_)
            QSettings().setValue(kBestKey, bestScore_ = game_.score);
    }
    showState();
}

sandworm::Input SandwormWindow::takeInput() {
    const QSet<int> tapped = std::exchange(tapped_, {});
    const bool isStepDue = ++framesSinceStep_ >= kFramesPerStep;
    CellPos step;
    for (int side = 0; side < 4; ++side) {
        const bool isTap = tapped.contains(kArrows[side]);
        if (isTap || (isStepDue && held_.contains(kArrows[side]))) {
            step = step + kSides[side];
            framesSinceStep_ = isTap ? kFramesPerStep - kFirstStepFrames : 0;
        }
    }
    if (step != CellPos{})
        aim_ = game_.shooter + step;
    const bool fires = tapped.contains(Qt::Key_Space) ||
                       (held_.contains(Qt::Key_Space) && framesSinceShot_ >= kFramesPerShot);
    framesSinceShot_ = fires && std::ssize(game_.shots) < sandworm::kMostShots ? 1 : framesSinceShot_ + 1;
    return {aim_, fires};
}

void SandwormWindow::showState() {
    score_->setText(numberText(game_.score));
    lives_->setText(numberText(game_.lives));
    best_->setText(numberText(bestScore_));
    if (isWaitingToStart_)
        return field_->setBanner(Tr::tr("Ready?"), Tr::tr("Click or press Space to start."));
    field_->setBanner(!clock_.isActive()                         ? Tr::tr("Paused")
                      : game_.phase == sandworm::Phase::GameOver ? Tr::tr("Game over")
                                                                 : QString());
}

} // namespace holm::ui
