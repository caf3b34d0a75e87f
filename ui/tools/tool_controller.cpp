#include "ui/tools/tool_controller.h"

#include "core/base/text.h"
#include "ui/document/view_state.h"
#include "ui/map/map_input.h"
#include "ui/map/map_view.h"
#include "ui/tools/price_tag.h"
#include "ui/tools/tool_catalogue.h"

namespace holm::ui {
namespace {

/// A larger edit is worked out on another thread, and its ghost follows the outline a moment later.
constexpr std::int64_t kLargestImmediatePreview = 20'000;
/// Within so many cells of its start, a drag may still change its heading.
constexpr int kHeadingSlack = 2;

Axis headingOf(const Gesture& gesture) {
    const int across = std::abs(gesture.to().x - gesture.from().x);
    const int down = std::abs(gesture.to().y - gesture.from().y);
    const bool isOpen =
        gesture.path.size() == 2 || across == 0 || down == 0 || std::max(across, down) <= kHeadingSlack;
    if (!isOpen || across == down)
        return gesture.heading;
    return across > down ? Axis::EastWest : Axis::NorthSouth;
}

} // namespace

ToolController::ToolController(Document& document, ViewState& view, MapView& map, ToolState& state)
    : QObject(&map), document_(document), view_(view), map_(map), state_(state), tag_(new PriceTag(&map)),
      mode_(document.city().mode), seed_(newSeed()),
      largeGhosts_([this](Worked worked) { show(std::move(worked)); }, document.failureHandler()) {
    map.addLayer(this);
    const MapInput* input = &map.input();
    connect(input, &MapInput::moved, this, &ToolController::move);
    connect(input, &MapInput::pressed, this, &ToolController::press);
    connect(input, &MapInput::released, this, &ToolController::release);
    connect(input, &MapInput::abandoned, this, &ToolController::cancel);
    connect(input, &MapInput::escaped, this, [this](bool& isUsed) { isUsed = escape(); });
    connect(&map, &MapView::viewChanged, this, &ToolController::showTag);
    connect(&document, &Document::interrupted, this, &ToolController::cancel);
    connect(&document, &Document::cityChanged, this, &ToolController::followCity);
    connect(&document, &Document::opened, this, [this] {
        state_.select({});
        state_.setTool(Utility::Inspect);
    });
    connect(&state, &ToolState::toolChanged, this, &ToolController::takeTool);
    connect(&state, &ToolState::changed, this, [this] {
        restingAt_.reset();
        updatePreview();
    });
    takeTool();
    followCity();
}

void ToolController::takeTool() {
    tool_ = makeTool(state_, view_, document_.city());
    map_.input().setLooking(state_.holds(Utility::Inspect));
    cancel();
}

void ToolController::followCity() {
    const City& city = document_.city();
    if (city.mode == mode_ && city.map.size() == mapSize_)
        return updatePreview();
    mode_ = city.mode;
    mapSize_ = city.map.size();
    cancel();
    state_.select(state_.selection().intersected(city.map.bounds()));
    map_.input().setMapBounds(city.map.bounds());
}

void ToolController::move() {
    const std::optional<CellPos> cell = map_.input().cell();
    if (cell != restingAt_)
        restingAt_.reset();
    if (!gesture_ || !gesture_->isPressed || !cell)
        return hover();
    const bool hasMovedOn = *cell != gesture_->to();
    if (hasMovedOn)
        gesture_->path.push_back(nearestIn(kBrushRange, *cell));
    gesture_->heading = headingOf(*gesture_);
    gesture_->isShiftHeld = map_.input().isShiftHeld();
    updatePreview(hasMovedOn);
}

void ToolController::hover() {
    gesture_.reset();
    if (const std::optional<CellPos> cell = map_.input().cell())
        gesture_ = Gesture{.path = {nearestIn(kBrushRange, *cell)},
                           .isShiftHeld = map_.input().isShiftHeld(),
                           .seed = seed_};
    updatePreview();
}

void ToolController::press() {
    if (!gesture_)
        return;
    restingAt_.reset();
    gesture_->isPressed = true;
    updatePreview();
    if (map_.input().usesKeyboard() && !tool_->isDragged())
        release();
}

void ToolController::release() {
    if (!gesture_ || !gesture_->isPressed)
        return;
    const Gesture gesture = *gesture_;
    const Snapshot city = document_.snapshot();
    const Command command = preview_.command;
    std::optional<ChangeSet> drafted;
    if (isGhostFresh())
        document_.attempt([&] { drafted = shown_.ghost->draft().changes(); });
    seed_ = newSeed();
    restingAt_ = gesture.to();
    cancel();
    if (!command.isEmpty())
        document_.build(nameOf(state_.tool(), city->rules()), command, std::move(drafted));
    const std::shared_ptr<MapTool> tool = tool_;
    tool->finish(gesture, *city);
}

void ToolController::cancel() {
    map_.input().endPress();
    largeGhosts_.cancel();
    show({});
    hover();
}

bool ToolController::escape() {
    if (isDragging())
        cancel();
    else if (!state_.selection().isEmpty())
        state_.select({});
    else if (!state_.holds(Utility::Inspect))
        state_.setTool(Utility::Inspect);
    else if (view_.inspected())
        view_.inspect({});
    else
        return false;
    return true;
}

bool ToolController::isGhostFresh() const {
    return shown_.ghost && shown_.request == request_ && shown_.ghost->city() == document_.snapshot();
}

void ToolController::updatePreview(bool hasMovedOn) {
    const bool canExtend = hasMovedOn && isGhostFresh();
    preview_ = gesture_ ? tool_->preview(*gesture_, document_.city()) : Preview{};
    if (restingAt_)
        preview_ = {.outline = preview_.outline};
    ++request_;
    const auto work = [city = document_.snapshot(), command = preview_.command, look = preview_.look,
                       request = request_] {
        return Worked{command.isEmpty() ? nullptr : std::make_shared<Ghost>(city, command, look), request};
    };
    if (canExtend && preview_.isExtensible) {
        const bool isExtended =
            document_.attempt([&] { shown_.ghost->add(preview_.command, Portion::LastStretch); });
        show(isExtended ? Worked{shown_.ghost, request_} : Worked{});
    } else if (preview_.size <= kLargestImmediatePreview) {
        largeGhosts_.cancel();
        if (!document_.attempt([&] { show(work()); }))
            show({});
    } else {
        largeGhosts_.start(work);
        showTag();
        map_.update();
    }
}

void ToolController::show(Worked worked) {
    shown_ = std::move(worked);
    map_.setGhostMap(shown_.ghost ? shown_.ghost->map() : std::nullopt);
    showTag();
}

void ToolController::showTag() {
    if (!gesture_)
        return tag_->say({}, {}, false, {}, {});
    QStringList parts;
    if (!preview_.caption.isEmpty())
        parts += preview_.caption;
    QString reason;
    if (shown_.ghost) {
        const Draft& draft = shown_.ghost->draft();
        if (draft.cost() > 0)
            parts += draft.city().rules().moneyText(draft.cost());
        reason = isRefused() ? shown_.ghost->refusal() : draft.skipReason();
    }
    tag_->say(parts.join(u"  ·  "_s), reason, isRefused(),
              map_.pointOf(tool_->isDragged() ? gesture_->from() : gesture_->to()),
              map_.pointOf(gesture_->to()));
}

void ToolController::paint(const MapCanvas& canvas) {
    if (preview_.reach && !isRefused())
        canvas.renderer.paintField(canvas.painter, canvas.camera, preview_.reach->field,
                                   *preview_.reach->overlay);
    if (!isDragging()) {
        const Shape selection(state_.selection());
        canvas.fill(selection, ink::kHighlight, 50);
        canvas.outline(selection, ink::kHighlight);
    }
    if (shown_.ghost)
        shown_.ghost->paint(canvas);
    canvas.outline(preview_.outline, isRefused() ? ink::kRefused : ink::kPlain);
    if (gesture_ && map_.input().usesKeyboard())
        canvas.outline(Shape(CellRect::square(gesture_->to())), ink::kInspected);
}

} // namespace holm::ui
