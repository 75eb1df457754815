#include "cli/library_file.h"

#include "cli/arguments.h"
#include "cli/installed_formats.h"
#include "cli/terminal.h"
#include "import/import.h"

#include <dungeon/maxima.h>
#include <dungeon/wording.h>

namespace dungeon::cli {

LibraryFile::LibraryFile(const std::string& name) : m_path(pathFrom(name)), m_text(textOnDisk()) {}

std::optional<std::string> LibraryFile::textOnDisk() const {
    if (std::error_code error; !std::filesystem::exists(m_path, error) && !error) {
        return std::nullopt;
    }
    return readFile(m_path, maxima::libraryBytes);
}

Library LibraryFile::load() const {
    return m_text ? loadLibrary(m_path, *m_text) : loadLibrary(m_path);
}

Library LibraryFile::loadWithSources() const {
    Library library = load();
    if (!importing::linkedFiles(library).empty()) {
        const plugins::ImportReport report = plugins::followSources(library, installedFormats());
        for (const QString& warning : report.errors + report.warnings) {
            printWarning(warning.toStdString());
        }
        if (!report.changed.empty()) {
            printWarning("the sources of " + listOf(report.changed) +
                         " have changed since the library was saved, and a game that reads it "
                         "gets other floors. Update it with 'dungeon import -o LIBRARY'");
        }
    }
    return library;
}

void LibraryFile::save(const Library& library) {
    if (textOnDisk() != m_text) {
        throw FileError(pathText(m_path) + ": not saved, as another program has changed it since "
                                           "it was read. Run the command again");
    }
    m_text = saveLibrary(library, m_path);
}

SourceMap LibraryFile::sourceMap() const {
    return {m_text.value_or(""), pathText(m_path)};
}

} // namespace dungeon::cli
