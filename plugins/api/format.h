#pragma once

#include "api/exporter.h"

#include <QStringList>

namespace dungeon::plugins {

struct ImportedFile;

/// A setting of a format: enough to build a form from, and to check what was typed.
struct FormatOption {
    enum class Type : std::uint8_t { Flag, Number, Choice };

    QString key;
    QString label;
    QString help;
    Type type = Type::Flag;
    QVariant defaultValue; ///< A bool, an int or a QString, by `type`.
    int min = 0;
    int max = 0;
    QStringList choices;

    /// The value as this option's type, from that type or from text. Invalid if it does not fit.
    QVariant accept(const QVariant& value) const;
    /// Such as "true or false".
    QString accepted() const;
};

/// A plugin as its metadata describes it.
struct Format {
    QString name;        ///< For `--format`: "png".
    QString title;       ///< For menus: "PNG picture".
    QStringList endings; ///< In lower case and without the dot. There is at least one.
    std::vector<FormatOption> options;
    QString pluginFile;
    QStringList imports; ///< The endings of the files that it reads rooms from.

    /// For file dialogs: "PNG picture (*.png)".
    QString fileFilter() const;
    /// Gives each option its type, and the missing ones their defaults.
    ExportResult complete(QVariantMap& values) const;
    /// Loads the plugin on first use. Safe on any thread; never throws.
    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       QVariantMap values, Destination& destination) const;
    /// For a stream that is no file: fails if the format needs files beside it.
    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       const QVariantMap& values = {}) const;
    /// See `Exporter::resembles`. Never throws.
    bool resembles(QByteArrayView contents) const;
    /// One result for each absolute path. Safe on any thread; never throws.
    std::vector<ImportedFile> read(const QStringList& files) const;
};

} // namespace dungeon::plugins
