#include "io/fixtures.h"
#include "support/suite.h"

using namespace dungeon;
using namespace fixtures;
namespace fs = std::filesystem;

namespace {

void putText(const fs::path& file, std::string_view text) {
    replaceFile(file, [&](std::ostream& out) { out << text; });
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
        fs::permissions(folder / "a", fs::perms::owner_read);
        if (std::ofstream(folder / "a", std::ios::app)) {
            QSKIP("This user may write to any file.");
        }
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
