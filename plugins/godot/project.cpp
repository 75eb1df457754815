#include "godot/project.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

namespace dungeon::godot {
namespace {

constexpr QStringView resScheme = u"res://";

/// Nearest first.
QStringList foldersAbove(const QString& path) {
    QStringList folders;
    for (QFileInfo at(QDir::cleanPath(QFileInfo(path).absoluteFilePath())); !at.isRoot();) {
        folders.append(at.path());
        at.setFile(at.path());
    }
    return folders;
}

QString writtenPath(const Section& external) {
    return QString::fromStdString(external.attributes.text("path"));
}

/// Scenes that were copied out of their project still lie as their paths say.
QString rootOf(const ResourceFile& file) {
    QString root = projectFolderOf(file.path);
    if (!root.isEmpty()) {
        return root;
    }
    std::ptrdiff_t most = -1;
    for (const QString& folder : foldersAbove(file.path)) {
        std::ptrdiff_t found = 0;
        for (const auto& [id, external] : file.external) {
            if (const QString path = writtenPath(*external); path.startsWith(resScheme)) {
                // Where the file is missing, its topmost folder may still be there.
                const QString rest = path.mid(resScheme.size());
                found += QFileInfo::exists(folder + '/' + rest)
                             ? 2 * std::ssize(file.external)
                             : QFileInfo::exists(folder + '/' + rest.section('/', 0, 0));
            }
        }
        if (found > most) {
            most = found;
            root = folder;
        }
    }
    return root;
}

std::string idText(const Value& id) {
    return id.kind == Value::Kind::Number ? QByteArray::number(id.number).toStdString() : id.text;
}

const Section& referred(const ResourceFile& from, const Value& reference) {
    const std::string id = !reference.numbers.empty()
                               ? QByteArray::number(reference.numbers.front()).toStdString()
                           : reference.items.empty() ? std::string()
                                                     : reference.items.front().text;
    const auto& table = reference.isCall("ExtResource") ? from.external : from.internal;
    const auto found = table.find(id);
    if (found == table.end()) {
        from.refuse(reference.line, reference.text + " '" + id + "' is not declared in this file");
    }
    return *found->second;
}

} // namespace

QString projectFolderOf(const QString& path) {
    for (const QString& folder : foldersAbove(path)) {
        if (QFileInfo::exists(folder + "/project.godot")) {
            return folder;
        }
    }
    return {};
}

void ResourceFile::refuse(int line, const std::string& cause) const {
    fail(path.toStdString(), line, cause);
}

void ResourceFile::decline(int line, const std::string& cause) const {
    godot::decline(path.toStdString(), line, cause);
}

void ResourceFile::declineGodot3() const {
    if (isFromGodot3()) {
        decline(sections.front().line, fromEarlierGodot(2));
    }
}

const Fields& Part::fields() const {
    static const Fields none;
    return section != nullptr ? section->properties : none;
}

std::string Part::type() const {
    if (section == nullptr) {
        return {};
    }
    return (section->tag == "resource" ? file->sections.front() : *section).attributes.text("type");
}

const ResourceFile& Project::file(const QString& path) {
    if (const auto known = m_files.find(path); known != m_files.end()) {
        return known->second;
    }
    QByteArray text;
    try {
        text = plugins::readSource(path);
    } catch (const FileError& error) {
        throw FileError(path.toStdString() + ": " + error.what());
    }
    ResourceFile read{.path = path};
    read.sections = parseResourceText({text.cbegin(), text.cend()}, path.toStdString());
    for (const Section& section : read.sections) {
        if (section.tag == "ext_resource") {
            read.external[idText(section.attributes("id"))] = &section;
        } else if (section.tag == "sub_resource") {
            read.internal[idText(section.attributes("id"))] = &section;
        }
    }
    read.root = rootOf(read);
    return m_files.emplace(path, std::move(read)).first->second;
}

QString Project::pathOf(const ResourceFile& from, const Value& reference) {
    return reference.isCall("ExtResource") ? pathOf(from, referred(from, reference)) : QString();
}

QString Project::pathOf(const ResourceFile& from, const Section& external) {
    QString& path = m_paths[&external];
    if (path.isEmpty()) {
        const QString written = writtenPath(external);
        path = m_finder.find(from.path, written.startsWith(resScheme)
                                            ? from.root + '/' + written.mid(resScheme.size())
                                            : written);
        // Godot finds a file that has moved by its uid.
        if (const auto uid = QString::fromStdString(external.attributes.text("uid"));
            !uid.isEmpty() && !QFileInfo::exists(path)) {
            const QString moved = pathOfUid(from.root, uid);
            path = moved.isEmpty() ? path : moved;
        }
    }
    return path;
}

QString Project::pathOfUid(const QString& root, const QString& uid) {
    const auto [uids, isNew] = m_uids.try_emplace(root);
    if (isNew && QFileInfo::exists(root + "/project.godot")) {
        static const QRegularExpression ownUid(R"re((?:^\[gd_.* |\n)uid="(uid://\w+)")re");
        QDirIterator files(root, {"*.tscn", "*.tres", "*.import"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile found(files.next());
            if (found.open(QIODevice::ReadOnly)) {
                const QString path = found.fileName();
                uids->second[ownUid.match(QString::fromUtf8(found.read(512))).captured(1)] =
                    path.endsWith(".import") ? path.left(path.lastIndexOf('.')) : path;
            }
        }
    }
    return uids->second.value(uid);
}

Part Project::resource(const Part& owner, std::string_view key) {
    const Value& reference = owner.fields()(key);
    if (reference.isCall("SubResource")) {
        return {owner.file, &referred(*owner.file, reference)};
    }
    const QString path = owner ? pathOf(*owner.file, reference) : QString();
    if (path.isEmpty()) {
        return {};
    }
    if (!m_files.contains(path) && !QFileInfo(path).isFile()) {
        owner.file->decline(reference.line,
                            "the " + referred(*owner.file, reference).attributes.text("type") +
                                " is missing: " + path.toStdString());
    }
    const ResourceFile& other = file(path);
    if (other.sections.back().tag != "resource") {
        other.refuse(other.sections.back().line, "the file ends without its [resource] section");
    }
    return {&other, &other.sections.back()};
}

QStringList Project::withResources(QStringList files) {
    files.removeDuplicates();
    QSet<QString> listed(files.cbegin(), files.cend());
    for (qsizetype index = 0; index < files.size(); ++index) {
        const auto known = m_files.find(files[index]);
        if (known == m_files.end()) {
            continue;
        }
        for (const auto& [id, external] : known->second.external) {
            if (!isTextResource(writtenPath(*external))) {
                continue;
            }
            if (const QString path = pathOf(known->second, *external); !listed.contains(path)) {
                listed << path;
                files << path;
            }
        }
    }
    return files;
}

} // namespace dungeon::godot
