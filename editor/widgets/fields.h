#pragma once

#include <QDoubleSpinBox>

class QComboBox;

namespace dungeon::editor {

/// Shows 1.5 and not 1.500, and tells of a value once it is entered.
class NumberBox : public QDoubleSpinBox {
public:
    explicit NumberBox(int decimals, const QString& unit);

protected:
    QString textFromValue(double value) const override;
};

/// Takes any name, and lists those that it is given.
QComboBox* nameBox();

/// The wheel scrolls the panel that holds the field, unless the field has the focus.
void wheelOnlyWithFocus(QWidget& field);

} // namespace dungeon::editor
