#pragma once

#include <QTextBrowser>

namespace holm::ui {

/// Shows the Markdown pages that are compiled in under :/manual, with their links and pictures.
class ManualView : public QTextBrowser {
public:
    struct Page {
        QUrl url;
        QString title;
    };

    ManualView();

    /// The guide's pages in the order of its front page, and then the references.
    static std::vector<Page> pages();

protected:
    QVariant loadResource(int type, const QUrl& url) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void typeset();
    void fitPictures();

    /// The page being shown. source() learns of it only after sourceChanged().
    QUrl page_;
};

} // namespace holm::ui
