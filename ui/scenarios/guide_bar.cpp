#include "ui/scenarios/guide_bar.h"

#include "core/base/text.h"
#include "ui/render/icons.h"
#include "ui/scenarios/step_dots.h"
#include "ui/toolkit/buttons.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QMainWindow>
#include <QPushButton>

namespace holm::ui {

GuideBar::GuideBar(Workspace& workspace)
    : workspace_(workspace), dots_(new StepDots), title_(boldLabel("guideStep", 1.15)),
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

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(dots_);
    row->addWidget(title_);
    row->addWidget(count_);
    row->addStretch();
    row->addWidget(showPlace_);
    row->addWidget(help_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(text_);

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
