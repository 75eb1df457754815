#include "api/export.h"

#include <dungeon/io.h>

#include <QCoreApplication>

namespace dungeon::plugins {
namespace {

constexpr QStringView seedPlaceholder = u"{seed}";

} // namespace

bool ExportTarget::variesBySeed() const {
    return pattern.contains(seedPlaceholder);
}

QString ExportTarget::fileFor(Seed seed) const {
    return QString(pattern).replace(seedPlaceholder.toString(), QString::number(seed));
}

ExportResult exportFloor(const Format& format, const Library& library, const Floor& floor,
                         const ExportTarget& target) {
    const QString file = target.fileFor(floor.seed);
    const std::filesystem::path path = file.toStdU16String();
    if (std::error_code missing;
        std::filesystem::equivalent(path, target.libraryFile.toStdU16String(), missing)) {
        return {QCoreApplication::translate("Export",
                                            "%1: this is the library itself. Choose another name")
                    .arg(file)};
    }
    try {
        replaceFile(path, [&](std::ostream& out) {
            if (const auto result = format.write(out, library, floor, target.options);
                !result.ok()) {
                throw FileError((file + ": " + result.error).toStdString());
            }
        });
    } catch (const std::exception& error) {
        return {QString::fromUtf8(error.what())};
    }
    return {};
}

} // namespace dungeon::plugins
