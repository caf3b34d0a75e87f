#include "ui/dialogs/preferences.h"

#include "core/base/language.h"
#include "core/base/text.h"
#include "ui/dialogs/dialogs.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/named.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QSettings>

namespace holm::ui {
namespace {

const auto kThemeKey = u"preferences/theme"_s;
const auto kLanguageKey = u"preferences/language"_s;

/// In the order of Theme.
QStringList themeKeys() {
    return {u"system"_s, u"light"_s, u"dark"_s};
}

QComboBox* makeThemeBox() {
    auto* box = named(new QComboBox, "theme");
    box->addItems({Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")});
    box->setCurrentIndex(static_cast<int>(preferredTheme()));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [](int index) {
        QSettings().setValue(kThemeKey, themeKeys().at(index));
        applyTheme(static_cast<Theme>(index));
    });
    return box;
}

QComboBox* makeLanguageBox() {
    auto* box = named(new QComboBox, "language");
    box->addItem(Tr::tr("As the system"));
    for (const QString& language : languages())
        box->addItem(nameOfLanguage(language), language);
    box->setCurrentIndex(std::max(0, box->findData(preferredLanguage())));
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [box] { QSettings().setValue(kLanguageKey, box->currentData().toString()); });
    return box;
}

} // namespace

Theme preferredTheme() {
    return static_cast<Theme>(
        std::max<qsizetype>(0, themeKeys().indexOf(QSettings().value(kThemeKey).toString())));
}

QString preferredLanguage() {
    return QSettings().value(kLanguageKey).toString();
}

QDialog* makePreferences(QWidget* parent) {
    auto* content = new QWidget;
    content->setMinimumWidth(340);
    auto* form = new QFormLayout(content);
    form->setContentsMargins({});
    form->setSpacing(10);
    form->addRow(Tr::tr("&Theme:"), makeThemeBox());
    form->addRow(Tr::tr("&Language:"), makeLanguageBox());
    form->addRow(plainLabel(
        Tr::tr("A new language is used from the next start. The translations were made by a language model."),
        kMutedRole));
    return makeDialog(parent, u"preferencesDialog"_s, Tr::tr("Preferences"), content);
}

} // namespace holm::ui
