#include "ui/scenarios/chooser.h"

#include "core/base/text.h"
#include "core/scenarios/goals.h"
#include "ui/files/prompts.h"
#include "ui/render/map_renderer.h"
#include "ui/scenarios/originals_folder.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/named.h"
#include "ui/toolkit/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QScreen>

namespace holm::ui {
namespace {

constexpr QSize kDialogSize{860, 620};
constexpr QSize kIconSize{66, 50};
constexpr int kRowPadding = 4;
constexpr int kListWidth = 280;
constexpr int kPictureCell = 8;
constexpr double kCornerRadius = 6;

/// The middle of the image, scaled to fill `size`, with round corners.
QPixmap framed(const QImage& image, QSize size, double pixelRatio) {
    QPixmap pixmap(size * pixelRatio);
    pixmap.fill(Qt::transparent);
    if (!image.isNull()) {
        const QImage scaled =
            image.scaled(pixmap.size(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(scaled);
        painter.setBrushOrigin(pixmap.rect().center() - scaled.rect().center());
        painter.drawRoundedRect(pixmap.rect(), kCornerRadius * pixelRatio, kCornerRadius * pixelRatio);
    }
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

QString settingText(const City& city) {
    //: A scenario's city, its year, its population and its funds.
    return Tr::tr("%1, %2 · population %3 · funds %4")
        .arg(city.name, QString::number(city.year()),
             numberText(std::llround(city.simulation().population())), city.rules().moneyText(city.funds));
}

} // namespace

/// Shows an image framed, at whatever size it is given.
class FramedPicture : public QWidget {
public:
    void setImage(const QImage& image) {
        image_ = image;
        update();
    }
    QSize sizeHint() const override { return {520, 360}; }
    QSize minimumSizeHint() const override { return {300, 60}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter(this).drawPixmap(0, 0, framed(image_, size(), devicePixelRatioF()));
    }

private:
    QImage image_;
};

ScenarioChooser::ScenarioChooser(QWidget* parent)
    : QDialog(parent), list_(named(new QListWidget, "scenarioList", Tr::tr("Scenarios"))),
      picture_(new FramedPicture), title_(boldLabel("scenarioTitle", 1.5)),
      setting_(lineLabel("scenarioSetting")), briefing_(lineLabel("scenarioBriefing")),
      goals_(boldLabel("scenarioGoals")),
      findOriginals_(new QPushButton(Tr::tr("&Find the 1989 Scenarios…"))),
      play_(new QPushButton(Tr::tr("&Play"))) {
    setObjectName("scenarioChooser");
    setWindowTitle(Tr::tr("Scenarios"));

    list_->setIconSize(kIconSize);
    list_->setFixedWidth(kListWidth);
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    findOriginals_->setObjectName("findOriginals");
    findOriginals_->setAutoDefault(false);
    findOriginals_->setToolTip(Tr::tr(
        "Install the micropolis-data package, or pick the folder with the files snro.111 to snro.888."));
    play_->setObjectName("playScenario");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(findOriginals_, QDialogButtonBox::ResetRole);
    buttons->addButton(play_, QDialogButtonBox::AcceptRole);

    setLayout(vbox({hbox({list_, makeDetails()}, 16), buttons}));
    play_->setDefault(true);

    connect(list_, &QListWidget::currentItemChanged, this, &ScenarioChooser::showDetails);
    connect(list_, &QListWidget::itemDoubleClicked, this, &ScenarioChooser::play);
    connect(buttons, &QDialogButtonBox::accepted, this, &ScenarioChooser::play);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(findOriginals_, &QPushButton::clicked, this, &ScenarioChooser::askForOriginals);
    fill();
    resize(kDialogSize.boundedTo(screen()->availableSize() * 0.9));
}

QWidget* ScenarioChooser::makeDetails() {
    setting_->setForegroundRole(kMutedRole);
    // Room for the longest briefing, so that nothing moves from one scenario to the next.
    briefing_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    briefing_->setAlignment(Qt::AlignTop);
    goals_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    goals_->setAlignment(Qt::AlignTop);

    QBoxLayout* column = vbox({{picture_, 1}});
    column->addSpacing(6);
    for (QLabel* label : {title_, setting_, briefing_, goals_}) {
        label->setWordWrap(true);
        column->addWidget(label);
    }
    return layOut(new QWidget, column);
}

void ScenarioChooser::fill() {
    previews_.cancel();
    choices_.clear();
    list_->clear();
    const QString folder = originalsFolder();
    findOriginals_->setVisible(folder.isEmpty());

    const auto list = [&](const std::vector<scenarios::Entry>& group) {
        for (const scenarios::Entry& entry : group) {
            auto* item = new QListWidgetItem(framed({}, kIconSize, 1), entry.title, list_);
            item->setSizeHint({0, kIconSize.height() + 2 * kRowPadding});
            choices_.push_back({entry, item});
        }
    };
    list(scenarios::ownScenarios());
    if (!folder.isEmpty()) {
        addHeading(Tr::tr("From 1989"));
        list(scenarios::originalScenarios());
    }
    list_->setCurrentRow(0);

    previewed_ = 0;
    startPreview();
}

void ScenarioChooser::startPreview() {
    if (previewed_ == choices_.size())
        return;
    previews_.start([entry = choices_[previewed_].entry, folder = originalsFolder()] {
        const auto city = std::make_shared<const City>(scenarios::startScenario(entry, folder));
        return Preview{city, render::renderCity({.city = city.get(), .showsMarks = false}, kPictureCell)};
    });
}

void ScenarioChooser::addHeading(const QString& text) {
    auto* heading = new QListWidgetItem(text, list_);
    heading->setFlags(Qt::NoItemFlags);
    heading->setFont(goals_->font());
    heading->setSizeHint({0, 2 * fontMetrics().height()});
}

void ScenarioChooser::takePreview(const Preview& preview) {
    Choice& choice = choices_[previewed_++];
    choice.preview = preview;
    startPreview();
    if (const Snapshot& city = choice.preview.city) {
        QIcon icon(framed(choice.preview.picture, kIconSize, devicePixelRatioF()));
        icon.addPixmap(icon.pixmap(kIconSize, devicePixelRatioF()), QIcon::Selected);
        choice.item->setIcon(icon);
        const bool isNamedForCity = !choice.entry.mapFile.isEmpty();
        const QString year = QString::number(city->year());
        choice.item->setText(choice.entry.title + u'\n' +
                             (isNamedForCity ? year : city->name + u", "_s + year));
    }
    if (&choice == current())
        showDetails();
}

const ScenarioChooser::Choice* ScenarioChooser::current() const {
    const auto found = std::ranges::find(choices_, list_->currentItem(), &Choice::item);
    return found == choices_.end() ? nullptr : &*found;
}

void ScenarioChooser::showDetails() {
    const Choice* choice = current();
    if (!choice)
        return;
    const Snapshot& city = choice->preview.city;
    picture_->setImage(choice->preview.picture);
    title_->setText(choice->entry.title);
    briefing_->setText(choice->entry.briefing);
    setting_->setText(city ? settingText(*city) : QString());
    goals_->setText(city && city->scenario ? scenarios::challengeText(*city->scenario, city->rules())
                                           : choice->preview.failure);
    play_->setEnabled(city != nullptr);
}

void ScenarioChooser::play() {
    if (const Choice* choice = current(); choice && choice->preview.city)
        emit chosen(*choice->preview.city);
}

void ScenarioChooser::askForOriginals() {
    const QString folder = askForFolder(*this, findOriginals_->text().remove(u'&'));
    if (folder.isEmpty())
        return;
    if (chooseOriginalsFolder(folder))
        fill();
    else
        QMessageBox::warning(this, windowTitle(),
                             Tr::tr("That folder does not have the files snro.111 to snro.888."));
}

} // namespace holm::ui
