#pragma once

#include "core/sandworm/game.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace holm::ui {

class SandwormField;

/// The arcade game, in a window of its own. It pauses while another window is in front.
class SandwormWindow : public QWidget {
    Q_OBJECT

public:
    explicit SandwormWindow(QWidget* parent = nullptr);

    sandworm::Game& game() { return game_; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QWidget* makeScoreboard();
    void setPaused(bool paused);
    void catchUp();
    sandworm::Input takeInput();
    void showState();

    sandworm::Game game_;
    SandwormField* field_;
    QLabel* score_ = nullptr;
    QLabel* lives_ = nullptr;
    QLabel* best_ = nullptr;
    qint64 bestScore_;

    /// A new game stands still until the player's first click or key.
    bool isWaitingToStart_ = true;
    QTimer clock_;
    QElapsedTimer sinceResumed_;
    qint64 framesPlayed_ = 0;

    CellPos aim_ = sandworm::kShooterStart;
    /// The keys that are down. The left mouse button counts as Space.
    QSet<int> held_;
    /// Those pressed since the last frame, so that the shortest tap counts.
    QSet<int> tapped_;
    int framesSinceShot_ = 0;
    int framesSinceStep_ = 0;
};

} // namespace holm::ui
