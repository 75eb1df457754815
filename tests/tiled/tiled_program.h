#pragma once

#include "io/fixtures.h"

#include <QProcess>

namespace tiled_files {

/// One of Tiled's programs, with no display, and with a home of its own.
class TiledProgram : public QProcess {
public:
    TiledProgram(const QString& program, const QStringList& arguments) {
        QDir().mkpath(m_home.qtPath("mapeditor.org"));
        // Otherwise the editor goes online.
        m_home.write("mapeditor.org/tiled.conf",
                     "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        for (const char* name :
             {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
            variables.insert(name, m_home.qtPath());
        }
        variables.insert("QT_QPA_PLATFORM", "offscreen");
        variables.insert("PATH", QCoreApplication::applicationDirPath() + QDir::listSeparator() +
                                     variables.value("PATH"));
        setProcessEnvironment(variables);
        setProcessChannelMode(MergedChannels);
        setProgram(program);
        setArguments(arguments);
    }

    ~TiledProgram() override {
        kill();
        waitForFinished();
    }

    void addExtension(const std::string& script) const {
        QDir().mkpath(m_home.qtPath("tiled/extensions"));
        m_home.write("tiled/extensions/test.js", script);
    }

    /// Empty if it succeeds.
    QString run() {
        start();
        const bool isDone = waitForFinished(patience) && exitStatus() == NormalExit;
        return isDone && exitCode() == 0 ? QString() : "failed: " + readAll();
    }

    /// All that it prints until that text, or until it falls silent.
    QByteArray runUntil(const QByteArray& text) {
        start();
        QByteArray printed;
        while (!printed.contains(text) && waitForReadyRead(patience)) {
            printed += readAll();
        }
        return printed;
    }

private:
    static constexpr int patience = 60'000;

    fixtures::Scratch m_home;
};

} // namespace tiled_files
