#pragma once

#include <dungeon/library.h>

#include <QComboBox>

#include <functional>

class QMimeData;

namespace dungeon::editor {

/// Looks like a combo box, and drops down a searchable list in which any number can be ticked.
class PickBox : public QComboBox {
    Q_OBJECT

public:
    struct Choice {
        std::string value;
        QString icon;
        QString note;
    };

    /// `choices` is asked each time that the list drops down.
    PickBox(const QString& emptyText, std::function<std::vector<Choice>()> choices);

    const std::vector<std::string>& picked() const { return m_picked; }
    void setPicked(const std::vector<std::string>& picked);
    void showPopup() override;

signals:
    /// By the user.
    void edited();

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    class Popup;

    void pick(const std::string& value, bool wanted);

    std::function<std::vector<Choice>()> m_choices;
    std::vector<std::string> m_picked;
};

/// Every tag, then every room.
std::vector<PickBox::Choice> selectorChoices(const Library& library);
/// The lines of dragged text that name a room or a tag.
Selectors selectorsIn(const QMimeData& dropped, const Library& library);
QString listed(const std::vector<std::string>& names);

} // namespace dungeon::editor
