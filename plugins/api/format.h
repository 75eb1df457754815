#pragma once

#include "api/exporter.h"

#include <QStringList>

namespace dungeon::plugins {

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

/// An exporter as its metadata describes it.
struct Format {
    QString name;        ///< For `--format`: "png".
    QString title;       ///< For menus: "PNG picture".
    QStringList endings; ///< In lower case and without the dot. There is at least one.
    std::vector<FormatOption> options;
    QString pluginFile;

    /// For file dialogs: "PNG picture (*.png)".
    QString fileFilter() const;
    /// Gives each option its type, and the missing ones their defaults.
    ExportResult complete(QVariantMap& values) const;
    /// Loads the plugin on first use. Safe on any thread; never throws.
    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       QVariantMap values = {}) const;
};

} // namespace dungeon::plugins
