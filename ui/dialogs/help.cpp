#include "core/base/text.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/manual_view.h"
#include "ui/toolkit/buttons.h"
#include "ui/toolkit/named.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>

namespace holm::ui {
namespace {

constexpr int kContentsWidth = 210;

QToolButton* historyButton(const char* name, const QString& text, QKeySequence::StandardKey key) {
    QToolButton* button = iconButton(name, QString::fromLatin1(name), text);
    button->setShortcut(key);
    button->setEnabled(false);
    return button;
}

QListWidget* contentsOf(ManualView* view) {
    auto* list = named(new QListWidget, "contents", Tr::tr("Contents"));
    list->setFrameShape(QFrame::NoFrame);
    list->setFixedWidth(kContentsWidth);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setBackgroundRole(QPalette::Window);
    const std::vector<ManualView::Page> pages = ManualView::pages();
    for (const ManualView::Page& page : pages)
        (new QListWidgetItem(page.title, list))->setSizeHint({0, list->fontMetrics().height() + 12});

    QObject::connect(list, &QListWidget::currentRowChanged, view, [view, pages](int row) {
        if (row >= 0)
            view->setSource(pages[row].url);
    });
    QObject::connect(view, &QTextBrowser::sourceChanged, list, [list, pages](const QUrl& url) {
        const auto page =
            std::ranges::find(pages, url.adjusted(QUrl::RemoveFragment), &ManualView::Page::url);
        const QSignalBlocker blocker(list);
        list->setCurrentRow(page == pages.end() ? -1 : static_cast<int>(page - pages.begin()));
    });
    list->setCurrentRow(0);
    return list;
}

QLineEdit* searchOf(ManualView* view) {
    auto* search = named(new QLineEdit, "manualSearch", Tr::tr("Find on this page"));
    search->setPlaceholderText(search->accessibleName());
    const auto findFirst = [view, search] {
        view->moveCursor(QTextCursor::Start);
        view->find(search->text());
    };
    QObject::connect(search, &QLineEdit::textChanged, view, findFirst);
    QObject::connect(search, &QLineEdit::returnPressed, view, [=] {
        if (!view->find(search->text()))
            findFirst();
    });
    return search;
}

} // namespace

QDialog* makeHelp(QWidget* parent) {
    auto* view = new ManualView;
    QToolButton* back = historyButton("back", Tr::tr("Back"), QKeySequence::Back);
    QToolButton* forward = historyButton("forward", Tr::tr("Forward"), QKeySequence::Forward);
    QObject::connect(back, &QToolButton::clicked, view, &QTextBrowser::backward);
    QObject::connect(forward, &QToolButton::clicked, view, &QTextBrowser::forward);
    QObject::connect(view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(view, &QTextBrowser::forwardAvailable, forward, &QWidget::setEnabled);

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->addWidget(contentsOf(view), 0, 0, 2, 1);
    grid->addWidget(back, 0, 1);
    grid->addWidget(forward, 0, 2);
    grid->addWidget(searchOf(view), 0, 3);
    grid->addWidget(view, 1, 1, 1, 3);
    view->setFocus();
    return makeDialog(parent, u"helpDialog"_s, Tr::tr("Guide"), content, {1040, 760});
}

} // namespace holm::ui
