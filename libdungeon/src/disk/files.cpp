#include "disk/files.h"

#include "disk/temporary_file.h"

#include <cerrno>
#include <fstream>

namespace dungeon {
namespace {

namespace fs = std::filesystem;

/// Streams give no cause, but leave the system's in errno.
std::string lastSystemError() {
    return std::generic_category().message(errno == 0 ? EIO : errno);
}

[[noreturn]] void failToWrite(const fs::path& file, const std::string& cause) {
    throw FileError(pathText(file) + ": cannot be written: " + cause);
}

void writeAndClose(std::ofstream out, const fs::path& shown,
                   const std::function<void(std::ostream&)>& write) {
    errno = 0;
    write(out);
    out.close();
    if (!out) {
        failToWrite(shown, lastSystemError());
    }
}

std::string folderFault() {
    if (errno == ENOENT) {
        return "its folder does not exist";
    }
    return errno == EACCES ? "its folder is read-only" : lastSystemError();
}

void replaceWhole(const fs::path& file, const std::function<void(std::ostream&)>& write,
                  bool durably) try {
    const fs::file_status old = fs::status(file);
    if (fs::exists(old)) {
        // Renaming would get round a read-only file, and would destroy a device or a pipe.
        std::ofstream direct(file, std::ios::binary | std::ios::app);
        if (!direct) {
            failToWrite(file, lastSystemError());
        }
        if (!fs::is_regular_file(old)) {
            writeAndClose(std::move(direct), file, write);
            return;
        }
    }
    const fs::path target = behindLinks(file);
    TemporaryFile temporary(target);
    std::ofstream out(temporary.path(), std::ios::binary);
    if (!out) {
        failToWrite(file, folderFault());
    }
    if (fs::exists(old)) {
        temporary.copyOwnerAndPermissions();
    }
    writeAndClose(std::move(out), file, write);
    // Otherwise the new name could reach the disk before the new contents.
    if (durably || fs::exists(old)) {
        syncToDisk(temporary.path());
    }
    temporary.replaceTarget();
    if (durably) {
        syncToDisk(fs::absolute(target).parent_path());
    }
} catch (const std::system_error& error) {
    failToWrite(file, error.code().message());
}

} // namespace

fs::path behindLinks(const fs::path& file) {
    constexpr int mostLinks = 64; // More than any system follows: they are a loop.
    fs::path target = file;
    std::error_code noLink;
    for (int links = 0; links < mostLinks; ++links) {
        const fs::path next = fs::read_symlink(target, noLink);
        if (noLink) {
            break;
        }
        target = target.parent_path() / next;
    }
    return target;
}

std::string pathText(const fs::path& file) {
    const std::u8string text = file.u8string();
    return {text.begin(), text.end()};
}

std::string readFile(const fs::path& file, std::size_t mostBytes) {
    const auto failure = [&](const std::string& cause) {
        return FileError(pathText(file) + ": cannot be read: " + cause);
    };
    const auto refusePastLimit = [&](std::uintmax_t bytes) {
        if (bytes > mostBytes) {
            throw failure("it is larger than " + std::to_string(mostBytes >> 20U) + " MB");
        }
    };
    std::string text;
    std::error_code hasNoSize; // As with a pipe.
    if (const std::uintmax_t size = fs::file_size(file, hasNoSize); !hasNoSize) {
        refusePastLimit(size);
        text.reserve(size);
    }
    errno = 0;
    std::ifstream in(file, std::ios::binary);
    std::vector<char> chunk(std::size_t{64} * 1024);
    while (in) {
        in.read(chunk.data(), std::ssize(chunk));
        text.append(chunk.data(), in.gcount());
        refusePastLimit(text.size());
    }
    if (!in.eof() || in.bad()) {
        throw failure(lastSystemError());
    }
    return text;
}

void replaceFile(const fs::path& file, const std::function<void(std::ostream&)>& write) {
    replaceWhole(file, write, false);
}

void replaceFileDurably(const fs::path& file, const std::function<void(std::ostream&)>& write) {
    replaceWhole(file, write, true);
}

} // namespace dungeon
