#include "ldtk/read_project.h"

#include "ldtk/read_level.h"

#include <QRegularExpression>
#include <QSet>

namespace dungeon::plugins::ldtk {
namespace {

/// Why a file that lies beside a project is not one to import. Empty if it may be.
QString whyNotAProject(const QString& file) {
    static const QRegularExpression backup(
        R"(/backups/[^/]*\d{4}-\d\d-\d\d_\d\d-\d\d[^/]*/[^/]+$)");
    if (file.endsWith(".ldtkl", Qt::CaseInsensitive)) {
        return "this is one level, without its definitions. Import its project, the "
               ".ldtk file";
    }
    if (file.contains(backup)) {
        return "this is one of LDtk's backups. Restore it in LDtk, or import the project";
    }
    return {};
}

/// As in LDtk, the flag decides which of the two lists counts.
QJsonArray worldsOf(const QJsonObject& root) {
    return root["flags"_key].toArray().contains("MultiWorlds") ? listAt(root, "worlds"_key)
                                                               : QJsonArray{root};
}

void addLevel(const SourceProject& project, const JsonFile& json, const QJsonObject& level,
              ImportedFile& result) {
    const QString place = QString("level '%1'").arg(level["identifier"_key].toString());
    const QString external = level["externalRelPath"_key].toString();
    if (external.isEmpty() || level["layerInstances"_key].isArray()) {
        result.rooms.push_back(
            within(place, [&] { return readLevel(project, json, level, result.warnings); }));
        return;
    }
    result.filesRead << project.absolute(external);
    result.rooms.push_back(within(place + ": " + external, [&] {
        const JsonFile own = readLevelFile(project.absolute(external));
        return readLevel(project, own, own.root(), result.warnings);
    }));
}

void readLevels(const QString& file, ImportedFile& result) {
    const JsonFile json = readLevelFile(file);
    const QJsonObject& root = json.root();
    if (!root["defs"_key].isObject()) {
        throw Refusal("this is not an LDtk project: it has no \"defs\"");
    }
    const SourceProject project(file, root);
    if (project.definitions()["layers"_key].toArray().empty()) {
        throw Unsupported("the project has no layers, so its levels are empty");
    }
    QStringList worldNames;
    QHash<QString, int> uses;
    QSet<QString> parts;
    for (const QJsonValue world : worldsOf(root)) {
        for (const QJsonValue level : listAt(world.toObject(), "levels"_key)) {
            addLevel(project, json, level.toObject(), result);
            // A room finds its level again by this.
            parts << result.rooms.back().part;
            if (parts.size() < std::ssize(result.rooms)) {
                throw Refusal(QString("level '%1': an earlier level has the same iid, %2")
                                  .arg(result.rooms.back().name, result.rooms.back().part));
            }
            worldNames << world["identifier"_key].toString();
            ++uses[result.rooms.back().name];
        }
    }
    if (result.rooms.empty()) {
        throw Unsupported("the project has no levels");
    }
    for (int index = 0; SourceRoom& room : result.rooms) {
        if (const QString& world = worldNames[index++]; uses[room.name] > 1 && !world.isEmpty()) {
            room.name.prepend(world + '_');
        }
    }
}

} // namespace

ImportedFile readProject(const QString& file) {
    ImportedFile result{.error = whyNotAProject(file), .filesRead = {file}};
    result.isForeign = !result.error.isEmpty();
    if (result.isForeign) {
        return result;
    }
    try {
        readLevels(file, result);
    } catch (const FileError& error) {
        setError(result, error);
    }
    result.warnings.removeDuplicates();
    return result;
}

} // namespace dungeon::plugins::ldtk
