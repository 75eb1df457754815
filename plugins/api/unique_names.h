#pragma once

#include <QHash>
#include <QString>

namespace dungeon::plugins {

/// Hands out each name once: "Walls", and then "Walls 2".
class UniqueNames {
public:
    explicit UniqueNames(QChar separator) : m_separator(separator) {}

    bool isTaken(const QString& name) const { return m_lastNumbers.contains(name); }

    QString take(const QString& stem) {
        QString name = stem;
        while (isTaken(name)) {
            name = (stem.endsWith(m_separator) ? stem : stem + m_separator) +
                   QString::number(++m_lastNumbers[stem]);
        }
        m_lastNumbers[name] = 1;
        return name;
    }

private:
    QChar m_separator;
    QHash<QString, int> m_lastNumbers;
};

} // namespace dungeon::plugins
