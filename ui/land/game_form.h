#pragma once

#include "core/rules/new_game.h"
#include "ui/toolkit/parameter_field.h"

#include <QObject>

class QComboBox;
class QLabel;

namespace holm::ui {

/// The rows of New City that pick a kind of game, and the parameters that its rules ask for at the start.
class GameForm : public QObject {
    Q_OBJECT

public:
    GameForm(QFormLayout& form, QObject* parent);

    const NewGame& game() const;
    std::vector<ParameterValue> settings() const;
    /// The next form starts with these parameters.
    void remember() const;

signals:
    void gameChanged();

private:
    struct Question {
        const RuleSet* rules;
        ParameterField field;
        /// Says what the chosen value means. Null if the parameter has no such words.
        QLabel* summary = nullptr;
    };

    void ask(const RuleSet& rules, const Parameter& parameter);
    void refresh();

    QFormLayout& form_;
    std::vector<NewGame> games_ = newGames();
    QComboBox* game_;
    QLabel* summary_;
    std::vector<Question> questions_;
};

} // namespace holm::ui
