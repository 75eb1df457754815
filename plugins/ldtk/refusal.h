#pragma once

#include <dungeon/io.h>

#include <QString>

namespace dungeon::plugins::ldtk {

/// Why a project cannot be read or written, in a designer's words.
class Refusal : public FileError {
public:
    explicit Refusal(const QString& reason) : FileError(reason.toStdString()) {}
};

/// Does the work, and puts the place before the reason of any refusal.
template <class Work>
auto within(const QString& place, Work work) {
    try {
        return work();
    } catch (const FileError& error) {
        throw Refusal(place + ": " + QString::fromUtf8(error.what()));
    }
}

} // namespace dungeon::plugins::ldtk
