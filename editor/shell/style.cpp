#include "shell/style.h"

#include "widgets/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>
#include <qdrawutil.h>

namespace dungeon::editor {
namespace {

const Theme& currentTheme() {
    return Theme::of(QApplication::palette());
}

void paintPlate(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.restore();
}

bool has(const QStyleOption& option, QStyle::State flags) {
    return (option.state & flags) == flags;
}

/// Fusion, less its gradients and bevels.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") { setObjectName("flat"); }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        switch (metric) {
        case PM_ToolBarIconSize:
            return 18;
        case PM_DockWidgetTitleBarButtonMargin:
            return 2;
        case PM_MenuPanelWidth:
            return 1;
        case PM_MenuVMargin:
            return 4;
        case PM_ScrollBarExtent:
            return 10;
        case PM_DockWidgetSeparatorExtent:
        case PM_DockWidgetTitleMargin:
        case PM_ToolBarItemSpacing:
            return 3;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_DockWidget_ButtonsHaveFrame:
        case SH_EtchDisabledText:
        case SH_ComboBox_Popup:
        case SH_ComboBox_AllowWheelScrolling:
        case SH_ItemView_ActivateItemOnSingleClick:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
        return type == CT_MenuItem ? plain + QSize(12, 3) : plain;
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override {
        switch (which) {
        case SP_TitleBarCloseButton:
        case SP_DockWidgetCloseButton:
        case SP_LineEditClearButton:
            return icon("close", &Theme::dimText);
        case SP_ToolBarHorizontalExtensionButton:
            return icon("next");
        case SP_ToolBarVerticalExtensionButton:
            return icon("down");
        case SP_MessageBoxWarning:
        case SP_MessageBoxQuestion:
            return icon("warning", &Theme::warning);
        case SP_MessageBoxCritical:
            return icon("error", &Theme::error);
        case SP_MessageBoxInformation:
            return icon("info", &Theme::accent);
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const Theme& theme = currentTheme();
        switch (element) {
        case PE_PanelButtonTool:
        case PE_PanelButtonCommand:
            paintButton(*painter, *option, theme);
            break;
        case PE_FrameLineEdit:
            paintPlate(*painter, option->rect, Qt::transparent, edgeOf(*option, theme));
            break;
        case PE_IndicatorCheckBox:
            paintCheckBox(*painter, *option, theme);
            break;
        case PE_IndicatorDockWidgetResizeHandle:
            painter->fillRect(option->rect, has(*option, State_MouseOver)
                                                ? theme.accent
                                                : mixed(theme.panel, theme.border, 0.5F));
            break;
        case PE_PanelMenu:
            painter->fillRect(option->rect, theme.panel);
            [[fallthrough]];
        case PE_FrameMenu:
        case PE_Frame:
            qDrawPlainRect(painter, option->rect, theme.border);
            break;
        case PE_FrameTabBarBase:
        case PE_FrameStatusBarItem:
            break;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const Theme& theme = currentTheme();
        const QRect rect = option->rect;
        if (element == CE_ToolBar) {
            if (widget != nullptr && widget->objectName() == "mainToolBar") {
                painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme.border);
            }
        } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
            painter->fillRect(rect, mixed(theme.panel, theme.raised, 0.6F));
        } else if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
                   button != nullptr && button->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
            // Fusion leaves all the spare width after the text.
            QStyleOptionToolButton centred = *button;
            centred.rect.adjust(3, 0, 0, 0);
            QProxyStyle::drawControl(element, &centred, painter, widget);
        } else if (element == CE_TabBarTabShape) {
            if (has(*option, State_Selected)) {
                painter->fillRect(rect.adjusted(4, rect.height() - 2, -4, 0), theme.accent);
            } else if (has(*option, State_MouseOver)) {
                paintPlate(*painter, rect, theme.raised, Qt::transparent);
            }
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override {
        const Theme& theme = currentTheme();
        const auto part = [&](SubControl which) {
            return QRectF(subControlRect(control, option, which, widget));
        };
        const auto paintArrow = [&](const char* name, SubControl which) {
            paintIcon(*painter, name,
                      QRectF(part(which).center().toPoint() - QPoint(7, 6), QSize(12, 12)),
                      has(*option, State_Enabled) ? theme.dimText : theme.border);
        };
        const QColor ground = option->palette.color(QPalette::Base);
        if (control == CC_ScrollBar) {
            painter->fillRect(option->rect, theme.panel);
            paintPlate(*painter, part(SC_ScrollBarSlider).adjusted(1, 1, -1, -1),
                       has(*option, State_MouseOver) ? theme.dimText : theme.border,
                       Qt::transparent);
        } else if (control == CC_ComboBox) {
            paintPlate(*painter, option->rect, ground, edgeOf(*option, theme));
            paintArrow("down", SC_ComboBoxArrow);
        } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
            paintPlate(*painter, option->rect, ground, edgeOf(*option, theme));
            if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
                paintArrow("up", SC_SpinBoxUp);
                paintArrow("down", SC_SpinBoxDown);
            }
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

private:
    static QColor edgeOf(const QStyleOption& option, const Theme& theme) {
        return has(option, State_HasFocus) ? theme.accent : theme.border;
    }

    static void paintButton(QPainter& painter, const QStyleOption& option, const Theme& theme) {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
        const bool isDefault =
            button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton);
        QColor fill = theme.raised;
        if (has(option, State_On) || has(option, State_Sunken)) {
            fill = mixed(theme.panel, theme.accent, 0.2F);
        } else if (has(option, State_MouseOver | State_Enabled) && !has(option, State_AutoRaise)) {
            fill = mixed(theme.raised, theme.text, 0.08F);
        }
        QColor edge = has(option, State_AutoRaise) ? fill : theme.border;
        if (isDefault || has(option, State_On)) {
            edge = mixed(theme.panel, theme.accent, 0.6F);
        }
        paintPlate(painter, option.rect, fill, edge);
    }

    static void paintCheckBox(QPainter& painter, const QStyleOption& option, const Theme& theme) {
        const bool off = !has(option, State_On) && !has(option, State_NoChange);
        const QColor ink = has(option, State_Enabled) ? theme.accent : theme.border;
        const QColor rim = has(option, State_Enabled) ? theme.dimText : theme.border;
        paintPlate(painter, option.rect, off ? theme.field : ink, off ? rim : ink);
        if (!off) {
            paintIcon(painter, has(option, State_On) ? "check" : "remove", option.rect,
                      theme.onAccent);
        }
    }
};

} // namespace

void applyTheme(const Theme& theme) {
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
    QApplication::setPalette(theme.palette());
    // Rows hold icons and pictures, which would be lost on the full accent.
    QPalette soft = theme.palette();
    soft.setColor(QPalette::Highlight, mixed(theme.panel, theme.accent, 0.28F));
    soft.setColor(QPalette::HighlightedText, theme.text);
    for (const char* type : {"QMenu", "QMenuBar", "QAbstractItemView"}) {
        QApplication::setPalette(soft, type);
    }
    QToolTip::setPalette(theme.palette());
}

} // namespace dungeon::editor
