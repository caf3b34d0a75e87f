#include "core/base/language.h"
#include "core/base/text.h"
#include "tests/support/paths.h"

#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace holm;

namespace {

QStringList numberedPlaceholdersOf(const QString& text) {
    static const QRegularExpression placeholder(u"%L?(\\d)"_s);
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found.append(match.captured(1));
    found.sort();
    found.removeDuplicates();
    return found;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void theClosestLanguageIsChosen() {
        QCOMPARE(closestLanguage({u"de-AT"_s}), u"de");
        QCOMPARE(closestLanguage({u"nl-BE"_s, u"fr-BE"_s, u"en"_s}), u"fr");
        QCOMPARE(closestLanguage({u"en-US"_s, u"es"_s}), u"en");
        QCOMPARE(closestLanguage({u"zh-Hans-CN"_s}), u"zh_CN");
        QCOMPARE(closestLanguage({u"ja"_s}), u"en");
        QCOMPARE(closestLanguage({}), u"en");
    }

    void numbersAndQtFollowTheLanguage() {
        installLanguage(u"de"_s);
        QCOMPARE(numberText(1'234'567), u"1.234.567");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), u"Abbrechen");
        installLanguage(u"es"_s);
        QCOMPARE(numberText(-1'234'567), u"-1.234.567");
        installLanguage(u"en"_s);
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), u"Cancel");
    }

    void englishHasItsPlurals() {
        installLanguage(u"en"_s);
        QCOMPARE(Tr::tr("%n zone(s) in trouble", nullptr, 1), u"1 zone in trouble");
        QCOMPARE(Tr::tr("%n zone(s) in trouble", nullptr, 2), u"2 zones in trouble");
    }

    /// scripts/check-translations finds the texts that have no translation at all.
    void eachTranslationIsFoundAndKeepsItsPlaceholders() {
        for (const QString& language : languages()) {
            QVERIFY(!nameOfLanguage(language).isEmpty());
            QVERIFY(QFile::exists(u":/i18n/holm_%1.qm"_s.arg(language)));
            installLanguage(language);
            QFile file(test::sourceFile(u"translations/holm_%1.ts"_s.arg(language)));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QXmlStreamReader xml(&file);
            bool isPlural = false;
            for (QString source, note; !xml.atEnd();) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"message") {
                    isPlural = xml.attributes().hasAttribute(u"numerus"_s);
                } else if (xml.name() == u"source") {
                    source = xml.readElementText();
                    note.clear();
                } else if (xml.name() == u"comment") {
                    note = xml.readElementText();
                } else if (xml.name() == u"numerusform" || (xml.name() == u"translation" && !isPlural)) {
                    const QString text = xml.readElementText(QXmlStreamReader::SkipChildElements);
                    if (text.isEmpty())
                        continue;
                    QVERIFY2(numberedPlaceholdersOf(text) == numberedPlaceholdersOf(source),
                             qPrintable(text));
                    if (!isPlural)
                        QCOMPARE(Tr::tr(source.toUtf8().constData(), note.toUtf8().constData()), text);
                }
            }
            QVERIFY2(!xml.hasError(), qPrintable(language + u": "_s + xml.errorString()));
        }
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "language_test.moc"
