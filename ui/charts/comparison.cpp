#include "ui/charts/comparison.h"

#include "core/base/text.h"
#include "core/io/city_file.h"
#include "ui/charts/chart_style.h"
#include "ui/document/time_machine.h"
#include "ui/workspace/workspace.h"

#include <QFileInfo>
#include <QMainWindow>

namespace holm::ui::charts {

Comparison::Comparison(Workspace& workspace)
    : QObject(&workspace.window()), workspace_(workspace), machine_(workspace.document().timeMachine()),
      reader_(
          std::bind_front(&Comparison::finishReading, this),
          [this](const QString& message) {
              finishReading({});
              workspace_.say(message, Workspace::Tone::Warning);
          },
          JobBase::Cancelled::IsAbandoned) {
    setObjectName("comparison");
    connect(&machine_, &TimeMachine::branchesChanged, this, &Comparison::followBranches);
    connect(&workspace.document(), &Document::opened, this, &Comparison::clear);
}

Comparison::Rival* Comparison::admit(const QString& name, const QString& source) {
    for (int colour = 1; colour <= ChartStyle::kMostCompared; ++colour)
        if (std::ranges::none_of(rivals_, [&](const Rival& rival) { return rival.shown.colour == colour; }))
            return &rivals_.emplace_back(Rival{{name, nullptr, colour}, source});
    workspace_.say(Tr::tr("“%1” was left out: up to five cities can be compared with yours.").arg(name),
                   Workspace::Tone::Warning);
    return nullptr;
}

void Comparison::load(const QString& name, const QString& source, std::function<City()> make) {
    // One that is there already is read again, as its file may have changed.
    if (std::ranges::count(rivals_, source, &Rival::source) == 0 && !admit(name, source))
        return;
    std::ranges::find(rivals_, source, &Rival::source)->read = std::move(make);
    if (source == reading_)
        reader_.cancel();
    readNext();
    emit changed();
}

void Comparison::readNext() {
    if (std::ranges::count(rivals_, reading_, &Rival::source) == 0)
        reader_.cancel();
    const auto next = std::ranges::find_if(rivals_, [](const Rival& rival) { return rival.read != nullptr; });
    if (reader_.isBusy() || next == rivals_.end())
        return;
    reading_ = next->source;
    reader_.start([read = next->read] { return std::make_shared<const City>(read()); });
}

void Comparison::finishReading(const Snapshot& city) {
    Rival& rival = *std::ranges::find(rivals_, reading_, &Rival::source);
    rival.read = {};
    if (city) {
        rival.shown.city = city;
        emit changed();
        emit added();
    } else if (!rival.shown.city) {
        remove(rival.shown.colour);
    }
    readNext();
}

void Comparison::addFile(const QString& path) {
    // Saves of one city have the same name within them.
    const QFileInfo file(path);
    load(file.fileName(), file.absoluteFilePath(), [path] { return io::loadCity(path).city; });
}

void Comparison::addBestGame(const RuleSet& rules) {
    load(rules.bestGame.name.text(), rules.key, rules.bestGame.play);
}

void Comparison::addBranch(int branch) {
    const Branch* const found = machine_.timeline().branch(branch);
    Rival* const rival = found && !colourOfBranch(branch) ? admit(found->name, {}) : nullptr;
    if (!rival)
        return;
    rival->branch = branch;
    followBranches();
    emit added();
}

std::optional<int> Comparison::colourOfBranch(int branch) const {
    const auto rival = std::ranges::find(rivals_, branch, &Rival::branch);
    return rival == rivals_.end() ? std::nullopt : std::optional(rival->shown.colour);
}

void Comparison::remove(int colour) {
    std::erase_if(rivals_, [&](const Rival& rival) { return rival.shown.colour == colour; });
    readNext();
    emit changed();
}

void Comparison::clear() {
    rivals_.clear();
    reader_.cancel();
    emit changed();
}

void Comparison::followBranches() {
    const Timeline& timeline = machine_.timeline();
    std::erase_if(rivals_,
                  [&](const Rival& rival) { return rival.branch != 0 && !timeline.branch(rival.branch); });
    for (Rival& rival : rivals_)
        if (const Branch* const branch = timeline.branch(rival.branch))
            rival.shown = {branch->name, branch->city(), rival.shown.colour};
    emit changed();
}

} // namespace holm::ui::charts
