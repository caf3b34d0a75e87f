#include "ui/tools/tool_controller.h"

#include "core/base/text.h"
#include "ui/document/view_state.h"
#include "ui/map/map_input.h"
#include "ui/map/map_view.h"
#include "ui/tools/price_tag.h"
#include "ui/tools/tool_catalogue.h"

#include <QRandomGenerator>

namespace holm::ui {
namespace {

/// A larger plan is worked out on another thread, and its ghost follows the outline a moment later.
constexpr std::int64_t kLargestImmediatePlan = 20'000;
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
      mode_(document.city().mode), seed_(QRandomGenerator::global()->generate64()),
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
        replan();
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
        return replan();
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
        gesture_->path.push_back(*cell);
    gesture_->heading = headingOf(*gesture_);
    gesture_->isShiftHeld = map_.input().isShiftHeld();
    replan(hasMovedOn);
}

void ToolController::hover() {
    gesture_.reset();
    if (const std::optional<CellPos> cell = map_.input().cell())
        gesture_ = Gesture{.path = {*cell}, .isShiftHeld = map_.input().isShiftHeld(), .seed = seed_};
    replan();
}

void ToolController::press() {
    if (!gesture_)
        return;
    restingAt_.reset();
    gesture_->isPressed = true;
    replan();
    if (map_.input().usesKeyboard() && !tool_->isDragged())
        release();
}

void ToolController::release() {
    if (!gesture_ || !gesture_->isPressed)
        return;
    const Gesture gesture = *gesture_;
    const Snapshot city = document_.snapshot();
    ChangeSet changes;
    const bool isDrafted = document_.attempt([&] {
        if (isGhostFresh()) {
            changes = shown_.ghost->draft().changes();
        } else if (plan_.draw) {
            Draft draft(*city);
            plan_.draw(draft);
            changes = draft.changes();
        }
    });
    seed_ = scramble(seed_ + 1);
    restingAt_ = gesture.to();
    cancel();
    if (!isDrafted)
        return;
    document_.edit(nameOf(state_.tool(), city->rules()), std::move(changes));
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

void ToolController::replan(bool hasMovedOn) {
    const bool canExtend = hasMovedOn && isGhostFresh();
    plan_ = gesture_ ? tool_->plan(*gesture_, document_.city()) : Plan{};
    if (restingAt_)
        plan_ = {.outline = plan_.outline};
    ++request_;
    const auto work = [city = document_.snapshot(), draw = plan_.draw, look = plan_.look,
                       request = request_] {
        return Worked{draw ? std::make_shared<Ghost>(city, draw, look) : nullptr, request};
    };
    if (canExtend && plan_.extend) {
        const bool isExtended = document_.attempt([&] { shown_.ghost->extend(plan_.extend); });
        show(isExtended ? Worked{shown_.ghost, request_} : Worked{});
    } else if (plan_.size <= kLargestImmediatePlan) {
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
    if (!plan_.caption.isEmpty())
        parts += plan_.caption;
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
    if (plan_.reach && !isRefused())
        canvas.renderer.paintField(canvas.painter, canvas.camera, plan_.reach->field, *plan_.reach->overlay);
    if (!isDragging()) {
        const Shape selection(state_.selection());
        canvas.fill(selection, ink::kHighlight, 50);
        canvas.outline(selection, ink::kHighlight);
    }
    if (shown_.ghost)
        shown_.ghost->paint(canvas);
    canvas.outline(plan_.outline, isRefused() ? ink::kRefused : ink::kPlain);
    if (gesture_ && map_.input().usesKeyboard())
        canvas.outline(Shape(CellRect::square(gesture_->to())), ink::kInspected);
}

} // namespace holm::ui
