#include "widgets/fields.h"

#include <QComboBox>
#include <QEvent>

namespace dungeon::editor {
namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus()) {
            return false;
        }
        event->ignore();
        return true;
    }
};

} // namespace

NumberBox::NumberBox(int decimals, const QString& unit) {
    setDecimals(decimals);
    setSuffix(unit);
    setKeyboardTracking(false);
    setCorrectionMode(CorrectToNearestValue);
}

QString NumberBox::textFromValue(double value) const {
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return plain.toString(value, 'f', QLocale::FloatingPointShortest);
}

QComboBox* nameBox() {
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setCompleter(nullptr);
    box->setInsertPolicy(QComboBox::NoInsert);
    return box;
}

void wheelOnlyWithFocus(QWidget& field) {
    field.setFocusPolicy(Qt::StrongFocus);
    field.installEventFilter(new WheelGuard(&field));
}

} // namespace dungeon::editor
