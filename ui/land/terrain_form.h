#pragma once

#include "core/terrain/settings.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QSlider;
class QWidget;

namespace holm::ui {

class SizeField;

/// The generator's settings but the seed, as rows of a form. It only offers what is in range.
class TerrainForm : public QObject {
    Q_OBJECT

public:
    TerrainForm(QFormLayout& form, QObject* parent);

    terrain::Settings settings() const;
    void setMapSize(MapSize size);
    QList<QWidget*> sliders() const;

signals:
    void changed();

private:
    void addSlider(QFormLayout& form, QSlider* slider, int least, int most, bool isShare);
    void usePreset();
    void keepInRange();

    QComboBox* sizes_;
    SizeField* size_;
    QComboBox* preset_;
    QSlider* water_;
    QSlider* forest_;
    QSlider* rock_;
    QSlider* rivers_;
    QSlider* spacing_;
};

} // namespace holm::ui
