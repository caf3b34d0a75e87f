#pragma once

// The pieces that the Land dialogs share.

#include "core/terrain/reshape.h"
#include "ui/toolkit/named.h"

#include <QDialog>

class QBoxLayout;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace holm::ui {

/// A modal dialog that deletes itself: a row of content over Cancel and a button that accepts.
class LandDialog : public QDialog {
protected:
    LandDialog(QWidget* parent, const char* objectName, const QString& title, const QString& acceptText);

    void showEvent(QShowEvent* event) override;

    QBoxLayout* content;
    QPushButton* acceptButton;
};

QFormLayout* newForm();
/// Names the control, gives it a tooltip, and returns it.
template <typename Control>
Control* asField(Control* control, const char* objectName, const QString& accessibleName,
                 const QString& toolTip = {}) {
    control->setToolTip(toolTip.isEmpty() ? accessibleName : toolTip);
    return named(control, objectName, accessibleName);
}

QString mapSizeText(MapSize size);
/// A line for each kind of thing that is lost; empty if none is.
QString lossText(terrain::Loss loss);
QLineEdit* newNameField(const QString& name);

/// The width and height of a map.
class SizeField : public QWidget {
    Q_OBJECT

public:
    explicit SizeField(MapSize size);

    MapSize mapSize() const;
    void setMapSize(MapSize size);

signals:
    void changed();

private:
    QSpinBox* width_;
    QSpinBox* height_;
};

} // namespace holm::ui
