#pragma once

#include "api/destination.h"

#include <dungeon/floor.h>

#include <QObject>
#include <QVariantMap>

#include <iosfwd>

namespace dungeon::plugins {

struct [[nodiscard]] ExportResult {
    QString error; ///< Empty if all went well.

    bool ok() const { return error.isEmpty(); }
};

/// What a format's plugin implements. Its name, endings and options are in its JSON metadata, so
/// that menus and help are made without loading it.
class Exporter {
public:
    virtual ~Exporter() = default;

    /// `options` has a valid value for each option that the metadata declares.
    /// May be called on any thread.
    virtual ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                               const QVariantMap& options, Destination& destination) const = 0;

    /// For a format with no room for the seal of "api/seal.h": whether a file could be one of its
    /// exports. No other file without a seal is replaced unasked.
    virtual bool resembles(QByteArrayView /*contents*/) const { return false; }
};

} // namespace dungeon::plugins

/// Raised whenever this interface or the model's layout changes.
#define DUNGEON_EXPORTER_IID "dungeon-editor.Exporter/1"
Q_DECLARE_INTERFACE(dungeon::plugins::Exporter, DUNGEON_EXPORTER_IID)
