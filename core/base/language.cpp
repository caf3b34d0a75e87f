#include "core/base/language.h"

#include "core/base/text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace holm {
namespace {

void installCatalogue(const QString& path) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    if (translator->load(path))
        QCoreApplication::installTranslator(translator.release());
}

} // namespace

QStringList languages() {
    return {u"en"_s, u"de"_s, u"fr"_s, u"es"_s, u"zh_CN"_s};
}

QString nameOfLanguage(const QString& language) {
    // QLocale would say "American English" and "español de España".
    const QStringList names{u"English"_s, u"Deutsch"_s, u"Français"_s, u"Español"_s, u"简体中文"_s};
    return names.value(languages().indexOf(language));
}

QString closestLanguage(const QStringList& wishes) {
    for (const QString& wish : wishes)
        for (const QString& language : languages())
            if (QLocale(wish).language() == QLocale(language).language())
                return language;
    return languages().constFirst();
}

void installLanguage(const QString& language) {
    const QLocale system = QLocale::system();
    const QString systemLanguage = closestLanguage(system.uiLanguages());
    const QString chosen = languages().contains(language) ? language : systemLanguage;
    // Someone in Switzerland who reads German keeps Swiss numbers.
    // But a system that names only its language, and leaves its formats at C, gets that language's.
    const bool hasOwnFormats = system.monthName(1) != QLocale::c().monthName(1) || chosen == u"en";
    const bool keepsSystemFormats = chosen == systemLanguage && hasOwnFormats;
    QLocale::setDefault(keepsSystemFormats ? system : QLocale(chosen));

    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_"_s + chosen);
    installCatalogue(u":/i18n/holm_"_s + chosen);
}

} // namespace holm
