#include "shell/files/samples.h"
#include "shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QStandardPaths>

namespace {

/// Help and the version need no display.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    const auto onlyPrints = [](std::string_view word) {
        return word == "-h" || word == "--help" || word == "-v" || word == "--version";
    };
    if (argc > 1 && onlyPrints(argv[1])) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv) {
    using namespace dungeon::editor;
    const auto application = makeApplication(argc, argv);
    QApplication::setApplicationName("dungeon-editor");
    QApplication::setApplicationDisplayName("Dungeon Editor");
    QApplication::setDesktopFileName("dungeon-editor");
    QApplication::setApplicationVersion(DUNGEON_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Draw rooms, audit their doors, and preview and export floors.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", "A library to open, or rooms to import.", "[file]");
    const QCommandLineOption sample(
        "sample", QString("Open a copy of a sample: %1.").arg(sampleNames().join(", ")), "name");
    parser.addOption(sample);
    parser.process(*application);
    const QStringList files = parser.positionalArguments();
    if (files.size() + parser.values(sample).size() > 1 ||
        (parser.isSet(sample) && !sampleNames().contains(parser.value(sample)))) {
        parser.showHelp(2);
    }

    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "dungeon-editor", "settings");
    Session session;
    MainWindow window(session, settings,
                      QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    window.show();
    if (parser.isSet(sample)) {
        window.files().openSample(parser.value(sample));
    } else {
        window.take(files);
    }
    return QApplication::exec();
}
