#include "api/format.h"

#include "api/importer.h"

#include <QPluginLoader>

#include <mutex>
#include <sstream>

namespace dungeon::plugins {
namespace {

/// Plugins stay loaded. Throws if this one cannot be, or lacks the interface.
template <class Interface>
const Interface& loaded(const Format& format, const QString& lack) {
    static std::mutex mutex; // Qt may make two instances for two threads.
    const std::scoped_lock lock(mutex);
    QPluginLoader loader(format.pluginFile);
    const auto* plugin = qobject_cast<Interface*>(loader.instance());
    if (plugin == nullptr) {
        throw std::runtime_error(
            QString("the %1 plugin failed to load: %2")
                .arg(format.name, loader.isLoaded() ? lack : loader.errorString())
                .toStdString());
    }
    return *plugin;
}

} // namespace

QVariant FormatOption::accept(const QVariant& value) const {
    const QString text = value.toString().trimmed().toLower();
    if (type == Type::Choice) {
        return choices.contains(text) ? text : QVariant();
    }
    if (type == Type::Number) {
        bool isNumber = false;
        const int number = text.toInt(&isNumber);
        return isNumber && number >= min && number <= max ? number : QVariant();
    }
    const auto word =
        QStringList{"false", "true", "no", "yes", "off", "on", "0", "1"}.indexOf(text);
    return word < 0 ? QVariant() : word % 2 == 1;
}

QString FormatOption::accepted() const {
    if (type == Type::Number) {
        return QString("%1 to %2").arg(min).arg(max);
    }
    return type == Type::Choice ? choices.join(", ") : "true, false";
}

QString Format::fileFilter() const {
    return title + " (*." + endings.join(" *.") + ")";
}

ExportResult Format::complete(QVariantMap& values) const {
    QVariantMap typed;
    for (const FormatOption& option : options) {
        const QVariant given = values.value(option.key, option.defaultValue);
        typed[option.key] = option.accept(given);
        if (!typed[option.key].isValid()) {
            return {QString("the %1 option '%2' cannot be '%3'. It takes: %4")
                        .arg(name, option.key, given.toString(), option.accepted())};
        }
    }
    for (const QString& key : values.keys()) {
        if (!typed.contains(key)) {
            const QString known = typed.empty() ? "none" : typed.keys().join(", ");
            return {QString("the %1 format has no option '%2'. It has: %3").arg(name, key, known)};
        }
    }
    values = typed;
    return {};
}

ExportResult Format::write(std::ostream& out, const Library& library, const Floor& floor,
                           QVariantMap values, Destination& destination) const {
    if (ExportResult checked = complete(values); !checked.ok()) {
        return checked;
    }
    try {
        return loaded<Exporter>(*this, "it is not an exporter")
            .write(out, library, floor, values, destination);
    } catch (const std::bad_alloc&) {
        return {"there is not enough memory"};
    } catch (const std::exception& error) {
        return {QString::fromUtf8(error.what())};
    }
}

ExportResult Format::write(std::ostream& out, const Library& library, const Floor& floor,
                           const QVariantMap& values) const {
    Destination nowhere;
    // A level editor's file often needs a tileset beside it, which shows only once it is written.
    std::ostringstream held;
    ExportResult result = write(imports.empty() ? out : held, library, floor, values, nowhere);
    if (result.ok() && !nowhere.addedFiles().empty()) {
        return {
            QString("this %1 needs files beside it, so it must be written to a file").arg(title)};
    }
    if (result.ok()) {
        out << held.view();
    }
    return result;
}

bool Format::resembles(QByteArrayView contents) const try {
    return loaded<Exporter>(*this, "it is not an exporter").resembles(contents);
} catch (const std::exception&) {
    return true; // Writing will fail likewise, and say why.
}

std::vector<ImportedFile> Format::read(const QStringList& files) const {
    try {
        std::vector<ImportedFile> results =
            loaded<Importer>(*this, "it is not an importer").read(files);
        for (int index = 0; index < files.size(); ++index) {
            for (SourceRoom& room : results.at(index).rooms) {
                room.format = name;
                room.file = files[index];
            }
        }
        return results;
    } catch (const std::exception& error) {
        return std::vector(files.size(), ImportedFile{.error = QString::fromUtf8(error.what())});
    }
}

} // namespace dungeon::plugins
