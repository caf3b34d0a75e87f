#pragma once

#include "core/base/text.h"

#include <QTest>
#include <QtWidgets>

#include <deque>

namespace holm::test {

/// Answers the dialogs that are expected, in order, with real clicks and keys, and closes any other.
class Answers {
public:
    Answers() {
        poll_.callOnTimeout([this] { answer(); });
        poll_.start(5);
    }

    Answers& click(const char* dialog, const char* button) {
        steps_.push_back({dialog, [button](QWidget& box) {
                              QTest::mouseClick(box.findChild<QPushButton*>(QString::fromLatin1(button)),
                                                Qt::LeftButton);
                          }});
        return *this;
    }
    Answers& type(const QString& path) {
        steps_.push_back({"fileDialog", [this, path](QWidget& box) {
                              auto* name = box.findChild<QLineEdit*>(u"fileNameEdit"_s);
                              suggestion = name->text();
                              // A file that is selected in the list would win over the name.
                              box.findChild<QListView*>(u"listView"_s)->clearSelection();
                              name->setText(path);
                              QTest::keyClick(name, Qt::Key_Return);
                          }});
        return *this;
    }
    Answers& act(const char* dialog, std::function<void(QWidget&)> action) {
        steps_.push_back({dialog, std::move(action)});
        return *this;
    }
    bool areGiven() const { return steps_.empty() && unexpected.isEmpty(); }

    /// Of the latest message box, and the latest file dialog.
    QString text;
    QString suggestion;
    QStringList unexpected;

private:
    struct Step {
        const char* dialog;
        std::function<void(QWidget&)> act;
    };

    void answer() {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog == nullptr || dialog->objectName() == u"fileProgress")
            return;
        if (const auto* box = qobject_cast<QMessageBox*>(dialog); box && box->textFormat() == Qt::PlainText)
            text = box->text();
        if (steps_.empty() || dialog->objectName() != QLatin1StringView(steps_.front().dialog)) {
            unexpected += dialog->objectName();
            qWarning() << "Unexpected dialog" << dialog << text;
            dialog->close();
            return;
        }
        const Step step = steps_.front();
        steps_.pop_front();
        step.act(*dialog);
    }

    QTimer poll_;
    std::deque<Step> steps_;
};

} // namespace holm::test
