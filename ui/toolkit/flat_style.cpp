#include "ui/toolkit/flat_style.h"

#include "core/base/text.h"
#include "ui/render/icons.h"
#include "ui/toolkit/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace holm::ui {
namespace {

constexpr double kRadius = 6;
constexpr double kFieldRadius = 3;
constexpr int kTitleIndent = 14;

bool has(const QStyleOption& option, QStyle::State state) {
    return (option.state & state) == state;
}

bool isAccented(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           has(*option, QStyle::State_Enabled);
}

void outline(QPainter& painter, const QRect& rect, const QColor& colour, double width,
             double radius = kRadius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width));
    painter.setBrush(Qt::NoBrush);
    const double inset = width / 2;
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

/// What checking, pressing and pointing add to any button.
void drawWash(const QStyleOption& option, QPainter& painter) {
    if (has(option, QStyle::State_On))
        fillRounded(painter, option.rect, kRadius, faded(option.palette.highlight().color(), 0.22));
    const bool isPressed = has(option, QStyle::State_Sunken) && !has(option, QStyle::State_On);
    if (isPressed || has(option, QStyle::State_MouseOver | QStyle::State_Enabled))
        fillRounded(painter, option.rect, kRadius,
                    faded(option.palette.text().color(), isPressed ? 0.15 : 0.07));
}

void drawButton(const QStyleOption& option, QPainter& painter) {
    const bool accented = isAccented(&option);
    fillRounded(painter, option.rect, kRadius,
                option.palette.color(accented ? QPalette::Highlight : QPalette::Button));
    if (!accented)
        outline(painter, option.rect, option.palette.color(kHairlineRole), 1);
    drawWash(option, painter);
}

/// Fusion's own has a dark outline, which a dark theme hides.
void drawTick(const QStyleOption& option, QPainter& painter, bool isRound) {
    const QRectF box = option.rect;
    const double radius = isRound ? box.width() / 2 : kFieldRadius;
    const bool isOn = has(option, QStyle::State_On);
    fillRounded(painter, box, radius, option.palette.color(isOn ? QPalette::Highlight : QPalette::Base));
    if (!isOn)
        return outline(painter, option.rect, option.palette.color(kMutedRole), 1, radius);
    const QColor ink = option.palette.highlightedText().color();
    if (isRound)
        return fillRounded(painter, box.adjusted(4, 4, -4, -4), radius, ink);
    const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x, y) * box.width(); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.32)}));
    painter.restore();
}

void drawToolBar(const QStyleOptionToolBar& option, QPainter& painter) {
    QRect edge = option.rect;
    switch (option.toolBarArea) {
    case Qt::LeftToolBarArea: edge.setLeft(edge.right()); break;
    case Qt::RightToolBarArea: edge.setWidth(1); break;
    case Qt::BottomToolBarArea: edge.setHeight(1); break;
    default: edge.setTop(edge.bottom());
    }
    painter.fillRect(edge, option.palette.color(kHairlineRole));
}

void drawTab(const QStyleOption& option, QPainter& painter) {
    const QRect rect = option.rect;
    if (has(option, QStyle::State_Selected))
        fillRounded(painter, QRect(rect.left() + 6, rect.bottom() - 2, rect.width() - 12, 3), 1.5,
                    option.palette.highlight().color());
    else
        drawWash(option, painter);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(u"Fusion"_s) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonTool:
        if (has(*option, State_AutoRaise) || (widget && widget->inherits("QDockWidgetTitleButton")))
            return drawWash(*option, *painter);
        [[fallthrough]];
    case PE_PanelButtonCommand:
        // This is also how a menu marks a checked item that has an icon.
        if (widget && widget->inherits("QMenu"))
            return fillRounded(*painter, option->rect, kRadius,
                               faded(option->palette.highlight().color(), 0.35));
        return drawButton(*option, *painter);
    case PE_FrameFocusRect:
        if (has(*option, State_KeyboardFocusChange))
            outline(
                *painter, option->rect,
                option->palette.color(isAccented(option) ? QPalette::HighlightedText : QPalette::Highlight),
                1.5);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton: return drawTick(*option, *painter, element == PE_IndicatorRadioButton);
    case PE_FrameLineEdit:
        return outline(
            *painter, option->rect,
            option->palette.color(has(*option, State_HasFocus) ? QPalette::Highlight : kHairlineRole), 1,
            kFieldRadius);
    case PE_FrameTabWidget:
    case PE_FrameGroupBox: return outline(*painter, option->rect, option->palette.color(kHairlineRole), 1);
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(option->rect, option->palette.color(kHairlineRole));
    case PE_FrameTabBarBase: return;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (const auto* bar = qstyleoption_cast<const QStyleOptionToolBar*>(option); bar && element == CE_ToolBar)
        return drawToolBar(*bar, *painter);
    if (element == CE_PushButtonLabel && isAccented(option)) {
        QStyleOptionButton button = *qstyleoption_cast<const QStyleOptionButton*>(option);
        button.palette.setBrush(QPalette::ButtonText, option->palette.highlightedText());
        return QProxyStyle::drawControl(element, &button, painter, widget);
    }
    if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        item && element == CE_MenuItem && has(*item, State_Selected)) {
        // A wash in place of the solid highlight, on which icons could not be seen.
        QStyleOptionMenuItem plain = *item;
        plain.state.setFlag(State_Selected, false);
        fillRounded(*painter, item->rect.adjusted(2, 0, -2, 0), kRadius,
                    faded(option->palette.highlight().color(), 0.18));
        return QProxyStyle::drawControl(element, &plain, painter, widget);
    }
    switch (element) {
    case CE_MenuBarItem:
        painter->fillRect(option->rect, option->palette.window());
        if (has(*option, State_Selected))
            fillRounded(*painter, option->rect, kRadius, faded(option->palette.text().color(), 0.1));
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): only the text, without Fusion's frame.
        return QCommonStyle::drawControl(element, option, painter, widget);
    case CE_MenuBarEmptyArea: return painter->fillRect(option->rect, option->palette.window());
    case CE_DockWidgetTitle: return drawDockTitle(*option, *painter, widget);
    case CE_TabBarTabShape: return drawTab(*option, *painter);
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (slider && control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.window());
        const QRect handle =
            subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
        fillRounded(*painter, handle, 3,
                    faded(option->palette.text().color(), has(*option, State_MouseOver) ? 0.45 : 0.25));
    } else if (slider && control == CC_Slider && slider->orientation == Qt::Horizontal) {
        drawSlider(*slider, *painter, widget);
    } else if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
        // Fusion's mark for a menu is a speck in the corner.
        QStyleOptionToolButton plain = *button;
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void FlatStyle::drawDockTitle(const QStyleOption& option, QPainter& painter, const QWidget* widget) const {
    const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(&option);
    if (!dock || dock->verticalTitleBar)
        return QProxyStyle::drawControl(CE_DockWidgetTitle, &option, &painter, widget);
    QRect rect = subElementRect(SE_DockWidgetTitleBarText, &option, widget);
    rect.setLeft(option.rect.left() + kTitleIndent);
    painter.save();
    painter.setFont(scaledFont(painter.font(), 1, QFont::Bold));
    painter.setPen(option.palette.windowText().color());
    painter.drawText(rect, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(dock->title, Qt::ElideRight, rect.width()));
    painter.restore();
}

void FlatStyle::drawSlider(const QStyleOptionSlider& option, QPainter& painter, const QWidget* widget) const {
    const QRectF handle = subControlRect(CC_Slider, &option, SC_SliderHandle, widget);
    const QColor accent = option.palette.highlight().color();
    QRectF groove(option.rect.left() + 1, handle.center().y() - 2, option.rect.width() - 2, 4);
    fillRounded(painter, groove, 2, option.palette.color(kHairlineRole));
    groove.setRight(handle.center().x());
    fillRounded(painter, groove, 2, accent);
    const auto disc = [&](double radius, const QColor& colour) {
        fillRounded(painter, {handle.center() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)},
                    radius, colour);
    };
    disc(7, accent);
    if (!has(option, State_HasFocus))
        disc(4.5, option.palette.button().color());
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_DockWidgetSeparatorExtent: return 1;
    case PM_DockWidgetTitleMargin: return 7;
    case PM_ScrollBarExtent: return 10;
    case PM_MessageBoxIconSize: return 36;
    case PM_ToolBarItemSpacing: return 3;
    case PM_ToolBarItemMargin: return 2;
    case PM_ToolTipLabelFrameWidth: return 5;
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText: return 0;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton: return size + QSize(10, 5);
    case CT_ToolButton:
    case CT_ComboBox:
    case CT_MenuItem: return size + QSize(3, 3);
    default: return size;
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return render::icon(u"close"_s);
    case SP_ToolBarHorizontalExtensionButton:
    case SP_ArrowForward: return render::icon(u"forward"_s);
    case SP_ArrowBack: return render::icon(u"back"_s);
    case SP_TitleBarNormalButton: return render::icon(u"detach"_s);
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical: return render::icon(u"warning"_s);
    case SP_MessageBoxQuestion: return render::icon(u"help"_s);
    case SP_MessageBoxInformation: return render::icon(u"hint"_s);
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace holm::ui
