#include "io/fixtures.h"
#include "support/suite.h"

#include <csignal>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace dungeon;
using namespace fixtures;
namespace fs = std::filesystem;

namespace {

void putText(const fs::path& file, std::string_view text) {
    replaceFile(file, [&](std::ostream& out) { out << text; });
}

constexpr uid_t nobody = 65534;

/// Root may write anywhere, so for a while it acts as a user who may not.
[[nodiscard]] auto withoutPrivileges() {
    const uid_t user = geteuid();
    if (user == 0 && seteuid(nobody) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return qScopeGuard([user] { QCOMPARE(seteuid(user), 0); });
}

bool allowsUnnamedFiles([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
    return close(open(folder.c_str(), O_TMPFILE | O_WRONLY, 0600)) == 0;
#else
    return false;
#endif
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void anInterruptedWriteLeavesTheOldFileAndNothingElse() {
        const Scratch folder;
        folder.write("a", "old");
        const auto giveUp = [&](std::ostream& out) {
            out << "half" << std::flush;
            throw FileError("stopped at " + folder.read("a"));
        };
        QCOMPARE(errorOf([&] { replaceFile(folder / "a", giveUp); }), "stopped at old");
        const auto fail = [](std::ostream& out) { out.setstate(std::ios::badbit); };
        VERIFY_HAS(errorOf([&] { replaceFile(folder / "a", fail); }), "a: cannot be written");
        QCOMPARE(folder.read("a"), "old");
        QCOMPARE(folder.fileCount(), 1);
    }

    void aKillInMidWriteLeavesTheOldFileAndNothingElse() {
        const Scratch folder;
        folder.write("a", "old");
        const pid_t writer = fork();
        if (writer == 0) {
            replaceFile(folder / "a", [](std::ostream& out) {
                out << "half" << std::flush;
                std::raise(SIGKILL);
            });
        }
        int status = 0;
        QVERIFY(waitpid(writer, &status, 0) == writer && WIFSIGNALED(status));
        QCOMPARE(folder.read("a"), "old");
        QCOMPARE(folder.fileCount(), allowsUnnamedFiles(folder.path()) ? 1 : 2);
    }

    /// A limit on the size of files stands in for the disk. The last bytes fail only on closing.
    void aFullDiskLeavesTheOldFileAndSaysSo() {
        const Scratch folder;
        folder.write("a", "old");
        const std::size_t size = libraryText(pairLibrary()).size();
        for (const std::size_t room : {std::size_t{0}, size / 2, size - 1}) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{room, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const std::string error = errorOf([&] { saveLibrary(pairLibrary(), folder / "a"); });
            setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_HAS(error, "a: cannot be written: File too large");
            QCOMPARE(folder.read("a"), "old");
            QCOMPARE(folder.fileCount(), 1);
        }
    }

    void refusesAReadOnlyFolder() {
        const Scratch folder;
        folder.write("a", "old");
        fs::permissions(folder / "a", fs::perms(0666));
        fs::permissions(folder.path(), fs::perms(0555));
        const auto restore = qScopeGuard([&] { fs::permissions(folder.path(), fs::perms(0700)); });
        const auto user = withoutPrivileges();
        VERIFY_HAS(errorOf([&] { putText(folder / "a", "new"); }), "its folder is read-only");
        QCOMPARE(folder.read("a"), "old");
    }

    void keepsTheOwner() {
        const Scratch folder;
        folder.write("a", "old");
        if (chown((folder / "a").c_str(), nobody, nobody) != 0) {
            QSKIP("Only root can give a file away.");
        }
        putText(folder / "a", "new");
        struct stat saved{};
        stat((folder / "a").c_str(), &saved);
        QVERIFY(saved.st_uid == nobody && saved.st_gid == nobody);
    }

    void keepsPermissions() {
        const Scratch folder;
        folder.write("a", "old");
        fs::permissions(folder / "a", fs::perms::owner_all);
        const fs::perms before = fs::status(folder / "a").permissions();
        putText(folder / "a", "new");
        QCOMPARE(folder.read("a"), "new");
        QCOMPARE(fs::status(folder / "a").permissions(), before);
    }

    void refusesAReadOnlyFile() {
        const Scratch folder;
        folder.write("a", "old");
        fs::permissions(folder / "a", fs::perms(0444));
        fs::permissions(folder.path(), fs::perms::all);
        const auto user = withoutPrivileges();
        VERIFY_HAS(errorOf([&] { putText(folder / "a", "new"); }), "a: cannot be written");
        QCOMPARE(folder.read("a"), "old");
    }

    void writesThroughLinks() {
        const Scratch folder;
        fs::create_symlink("real", folder / "link");
        for (const char* text : {"first", "second"}) {
            putText(folder / "link", text);
            QVERIFY(fs::is_symlink(folder / "link"));
            QCOMPARE(folder.read("real"), text);
        }
    }

    void saysWhyAFileCannotBeWritten() {
        const Scratch folder;
        VERIFY_HAS(errorOf([&] { putText(folder / "no/a", ""); }), "its folder does not exist");
        VERIFY_HAS(errorOf([&] { putText(folder.path(), ""); }), "cannot be written");
        fs::create_symlink("loop", folder / "loop");
        VERIFY_HAS(errorOf([&] { putText(folder / "loop", ""); }), "loop: cannot be written");
    }

    void saysWhyAFileCannotBeRead() {
        const Scratch folder;
        VERIFY_HAS(errorOf([&] { loadLibrary(folder / "gone"); }), "gone: cannot be read: No such");
        VERIFY_HAS(errorOf([&] { loadLibrary(folder.path()); }), "cannot be read");
        folder.write("huge", "");
        fs::resize_file(folder / "huge", maxima::libraryBytes + 1);
        VERIFY_HAS(errorOf([&] { loadLibrary(folder / "huge"); }), "larger than 64 MB");
    }
};

TEST_SUITE(FilesTest, QCoreApplication);
#include "files_test.moc"
