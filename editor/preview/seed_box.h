#pragma once

#include <dungeon/maxima.h>

#include <QDoubleSpinBox>

namespace dungeon::editor {

/// A box for a seed. Seeds stop at 2^53 - 1, so a double holds each one exactly.
class SeedBox : public QDoubleSpinBox {
public:
    explicit SeedBox(const QString& name, Seed seed = 1) {
        setObjectName(name);
        setDecimals(0);
        setRange(0, static_cast<double>(maxima::seed));
        setKeyboardTracking(false);
        setSeed(seed);
    }

    Seed seed() const { return static_cast<Seed>(value()); }
    void setSeed(Seed seed) { setValue(static_cast<double>(seed)); }

    /// Room for seven digits, not for the sixteen of the last seed.
    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(prefix() + "8888888") + 24,
                QDoubleSpinBox::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace dungeon::editor
