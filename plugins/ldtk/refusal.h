#pragma once

#include <QCoreApplication>

#include <stdexcept>

namespace dungeon::plugins::ldtk {

/// Why a project cannot be read or written, in a designer's words.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const QString& reason) : std::runtime_error(reason.toStdString()) {}

    QString reason() const { return QString::fromUtf8(what()); }
};

struct Ldtk {
    Q_DECLARE_TR_FUNCTIONS(Ldtk)
};

/// Does the work, and puts the place before the reason of any refusal.
template <class Work>
auto within(const QString& place, Work work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        throw Refusal(place + ": " + refusal.reason());
    }
}

} // namespace dungeon::plugins::ldtk
