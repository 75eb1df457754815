#pragma once

#include "rooms/model/drawing.h"

#include <QScrollArea>

class QLabel;

namespace dungeon::editor {

class PropertyForm;

/// The fields of the selected doors, markers and rooms.
class PropertiesPanel : public QScrollArea {
    Q_OBJECT

public:
    PropertiesPanel(Document& document, Drawing& drawing);

    QSize sizeHint() const override { return {290, 300}; }

signals:
    /// Enter or Esc was pressed in a field, so the keys may go back to the tools.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Section {
        QLabel* heading = nullptr;
        PropertyForm* form = nullptr;

        void show(std::size_t count, const QString& one, const QString& several) const;
    };

    void refresh();

    const Selection& m_selection;
    Section m_rooms;
    Section m_doors;
    Section m_markers;
    QWidget* m_nothing;
};

} // namespace dungeon::editor
