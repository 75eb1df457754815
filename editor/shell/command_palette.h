#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>

class QLineEdit;
class QTreeWidget;

namespace dungeon::editor {

class Commands;
class Workbench;

/// Finds any command, room or recipe by typing part of its name.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(Workbench& bench, const Commands& commands);

    void open();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Offer {
        QString name;
        QString group;
        QString keys;
        QIcon picture;
        std::function<void()> run;
    };

    void gather();
    void narrow(const QString& typed);
    void runCurrent();

    Workbench& m_bench;
    const Commands& m_commands;
    QLineEdit* m_input;
    QTreeWidget* m_list;
    std::vector<Offer> m_offers;
};

} // namespace dungeon::editor
