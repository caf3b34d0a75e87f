#include "core/base/text.h"
#include "ui/dialogs/dialogs.h"
#include "ui/render/icons.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"

#include <QBoxLayout>
#include <QIcon>

namespace holm::ui {

QDialog* makeAbout(QWidget* parent) {
    auto* picture = new QLabel;
    picture->setPixmap(render::applicationIcon().pixmap(72));
    QBoxLayout* words = vbox({headingLabel(u"Holm " HOLM_VERSION ""_s, 1.7)}, 10);
    words->addWidget(plainLabel(Tr::tr("Shape an island. Grow a city.")));
    for (const QString& paragraph :
         {Tr::tr("Holm is free software under the GNU General Public License, version 3 only (GPL-3.0-only). "
                 "It comes with no warranty."),
          Tr::tr(
              "The Classic rules follow Will Wright's city builder of 1989. The Town rules follow Sim Town, "
              "by Digital Prawn with Einar Saukas. Holm has no tie to their makers, and its code and art are "
              "its own."),
          Tr::tr("Built with Qt %1 and Zstandard.").arg(QLatin1StringView(qVersion()))})
        words->addWidget(plainLabel(paragraph, kMutedRole));
    words->addStretch();

    auto* content = new QWidget;
    content->setMinimumWidth(480);
    content->setLayout(hbox({{picture, 0, Qt::AlignTop}, {words, 1}}, 18));
    return makeDialog(parent, u"aboutDialog"_s, Tr::tr("About Holm"), content);
}

} // namespace holm::ui
