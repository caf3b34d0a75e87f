#include "ui/scenarios/guide_bar.h"

#include "core/base/text.h"
#include "ui/render/icons.h"
#include "ui/toolkit/buttons.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/named.h"
#include "ui/toolkit/theme.h"

#include <QAction>
#include <QPainter>
#include <QPushButton>

namespace holm::ui {

namespace {

constexpr int kPitch = 18;
constexpr double kRadius = 6.5;
constexpr std::array<QPointF, 3> kTick{{{-3.2, 0.2}, {-1, 2.5}, {3.2, -2.3}}};

} // namespace

/// One dot for each step of the guide, ticked up to the current one.
class StepDots : public QWidget {
public:
    void setSteps(const std::vector<GuideStep>& steps, int current) {
        current_ = current;
        count_ = static_cast<int>(steps.size());
        QStringList titles;
        for (const GuideStep& step : steps)
            titles << (titles.size() < current ? u"✓ "_s : u"○ "_s) + step.title;
        setToolTip(titles.join(u'\n'));
        setAccessibleName(Tr::tr("Step %1 of %2").arg(current + 1).arg(steps.size()));
        setMinimumSize(kPitch * count_, kPitch);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
        painter.translate(kRadius + 1, height() / 2.0);
        for (int step = 0; step < count_; ++step) {
            painter.setPen(step <= current_ ? QPen(accent, 2) : QPen(palette().placeholderText(), 1));
            painter.setBrush(step < current_ ? QBrush(accent) : QBrush());
            painter.drawEllipse(QPointF(), kRadius, kRadius);
            if (step < current_) {
                painter.setPen(
                    QPen(palette().highlightedText(), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                painter.drawPolyline(kTick.data(), kTick.size());
            }
            painter.translate(kPitch, 0);
        }
    }

private:
    int count_ = 0;
    int current_ = 0;
};

GuideBar::GuideBar(Workspace& workspace)
    : workspace_(workspace), dots_(named(new StepDots, "guideSteps")), title_(boldLabel("guideStep", 1.15)),
      count_(lineLabel("guideCount")), text_(lineLabel("guideText")),
      showPlace_(pushButton("guideShow", Tr::tr("Show Me"), Tr::tr("Go to a zone that is still waiting."))),
      help_(pushButton("guideHelp", {})) {
    setObjectName("guide");
    text_->setWordWrap(true);
    // As high for one step as for the next, so that the map stays where it is.
    text_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    text_->setAlignment(Qt::AlignTop);
    QSizePolicy policy = help_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    help_->setSizePolicy(policy);
    count_->setForegroundRole(kMutedRole);

    layOut(this, vbox({hbox({dots_, title_, count_, kStretch, showPlace_, help_}, 8), text_}, 2));

    connect(showPlace_, &QPushButton::clicked, this, [this] {
        if (step_.place)
            workspace_.view().jumpTo(*step_.place);
    });
    connect(help_, &QPushButton::clicked, this, &GuideBar::help);
}

void GuideBar::refresh() {
    const City& city = workspace_.document().city();
    const std::vector<GuideStep> steps = city.rules().guideSteps(city);
    const auto current = std::find_if_not(steps.begin(), steps.end() - 1, std::mem_fn(&GuideStep::isDone));
    step_ = *current;
    dots_->setSteps(steps, static_cast<int>(current - steps.begin()));
    title_->setText(step_.title);
    count_->setText(u"%1/%2"_s.arg(numberText(step_.done), numberText(step_.needed)));
    text_->setText(step_.text);
    showPlace_->setVisible(step_.place && !isNarrow_);

    help_->setVisible(step_.tool || !workspace_.document().isRunning());
    const Tool* tool = city.rules().findTool(step_.tool);
    const QString action = tool ? tool->name.text() : Tr::tr("Start the Clock");
    help_->setText(isNarrow_ ? QString() : action);
    help_->setAccessibleName(action);
    help_->setToolTip(step_.tool ? Tr::tr("Pick this tool. It is also in the tool box on the left.")
                                 : QString());
    help_->setIcon(render::icon(u"play"_s));
    if (tool)
        help_->setIcon(render::toolIcon(*tool, city.rules().buildings));
}

void GuideBar::setNarrow(bool isNarrow) {
    isNarrow_ = isNarrow;
    dots_->setVisible(!isNarrow);
}

void GuideBar::help() {
    if (!step_.tool)
        return workspace_.document().setRunning(true);
    if (QAction* tool = workspace_.action(u"use-"_s + QLatin1StringView(step_.tool)))
        tool->trigger();
    workspace_.focusMap();
}

} // namespace holm::ui
