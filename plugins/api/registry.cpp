#include "api/registry.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QLibrary>
#include <QPluginLoader>

namespace dungeon::plugins {
namespace {

/// The default's type is the option's.
FormatOption optionFrom(const QJsonObject& json) {
    FormatOption option{.key = json["key"].toString(),
                        .label = json["label"].toString(),
                        .help = json["help"].toString(),
                        .min = json["min"].toInt(),
                        .max = json["max"].toInt(),
                        .choices = json["choices"].toVariant().toStringList()};
    const QJsonValue usual = json["default"];
    if (!usual.isBool()) {
        option.type = usual.isDouble() ? FormatOption::Type::Number : FormatOption::Type::Choice;
    }
    option.defaultValue = option.accept(usual.toVariant());
    return option;
}

Format formatFrom(const QJsonObject& json, const QString& pluginFile) {
    Format format{.name = json["name"].toString(),
                  .title = json["title"].toString(json["name"].toString()),
                  .endings = json["endings"].toVariant().toStringList(),
                  .pluginFile = pluginFile,
                  .imports = json["imports"].toVariant().toStringList()};
    for (const auto& option : json["options"].toArray()) {
        format.options.push_back(optionFrom(option.toObject()));
    }
    return format;
}

bool isComplete(const Format& format) {
    return !format.name.isEmpty() && !format.endings.empty() &&
           std::ranges::all_of(format.options, [](const FormatOption& option) {
               return !option.key.isEmpty() && option.defaultValue.isValid();
           });
}

} // namespace

QStringList Registry::standardFolders() {
    QStringList folders = qEnvironmentVariable("DUNGEON_PLUGIN_PATH").split(QDir::listSeparator());
    folders << QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" PLUGIN_FOLDER);
    return folders;
}

Registry::Registry(const QStringList& folders) {
    for (const QString& folder : folders) {
        // A relative or empty entry would run code from wherever the program happens to start.
        if (!QDir::isAbsolutePath(folder)) {
            continue;
        }
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            if (QLibrary::isLibrary(file.fileName())) {
                add(file.absoluteFilePath());
            }
        }
    }
    std::ranges::sort(m_formats, {}, &Format::name);
}

void Registry::add(const QString& pluginFile) {
    const auto report = [&](const QString& cause) {
        m_problems << QString("the plugin %1 cannot be used: %2").arg(pluginFile, cause);
    };
    const QPluginLoader loader(pluginFile);
    const QJsonObject metadata = loader.metaData();
    Format format = formatFrom(metadata["MetaData"].toObject(), pluginFile);
    if (metadata.empty()) {
        report(loader.errorString());
    } else if (metadata["IID"].toString() != DUNGEON_EXPORTER_IID) {
        report(QString("it implements %1, not %2")
                   .arg(metadata["IID"].toString(), DUNGEON_EXPORTER_IID));
    } else if (!isComplete(format)) {
        report("its metadata lacks a name, an ending or an option's default");
    } else if (named(format.name) == nullptr) {
        m_formats.push_back(std::move(format));
    }
}

const Format* Registry::named(const QString& name) const {
    const auto found = std::ranges::find_if(m_formats, [&](const Format& format) {
        return format.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == m_formats.end() ? nullptr : &*found;
}

const Format* Registry::forFile(const QString& file) const {
    const QString ending = QFileInfo(file).suffix();
    const auto found = std::ranges::find_if(m_formats, [&](const Format& format) {
        return format.endings.contains(ending, Qt::CaseInsensitive);
    });
    return found == m_formats.end() ? nullptr : &*found;
}

} // namespace dungeon::plugins
