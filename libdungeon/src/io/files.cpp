#include <dungeon/io.h>

#include <cerrno>
#include <fstream>
#include <random>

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

/// Unlike `canonical`, this follows a link to a file that does not exist yet.
fs::path behindLinks(const fs::path& file) {
    fs::path target = file;
    while (fs::is_symlink(target)) {
        target = target.parent_path() / fs::read_symlink(target);
    }
    return target;
}

std::ofstream openForWriting(const fs::path& path, const fs::path& shown, std::ios::openmode mode) {
    errno = 0;
    std::ofstream out(path, std::ios::binary | mode);
    if (!out) {
        failToWrite(shown, errno == ENOENT ? "its folder does not exist" : lastSystemError());
    }
    return out;
}

void writeAndClose(std::ofstream out, const fs::path& shown,
                   const std::function<void(std::ostream&)>& write) {
    write(out);
    out.close();
    if (!out) {
        failToWrite(shown, lastSystemError());
    }
}

/// A new name beside the target. Whatever still has that name in the end is removed.
class TemporaryFile {
public:
    explicit TemporaryFile(const fs::path& target) {
        std::random_device random;
        m_path = target.parent_path() /
                 (".dungeon-" + std::to_string(random()) + std::to_string(random()) + ".tmp");
    }
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() {
        std::error_code ignored;
        fs::remove(m_path, ignored);
    }

    const fs::path& path() const { return m_path; }

private:
    fs::path m_path;
};

} // namespace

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
    try {
        const fs::file_status old = fs::status(file);
        if (fs::exists(old)) {
            // Renaming would get round a read-only file, and would destroy a device or a pipe.
            std::ofstream direct = openForWriting(file, file, std::ios::app);
            if (!fs::is_regular_file(old)) {
                writeAndClose(std::move(direct), file, write);
                return;
            }
        }
        const fs::path target = behindLinks(file);
        const TemporaryFile temporary(target);
        std::ofstream out = openForWriting(temporary.path(), file, std::ios::out);
        if (fs::exists(old)) {
            std::error_code unsupported; // Some file systems have no permissions to keep.
            fs::permissions(temporary.path(), old.permissions(), unsupported);
        }
        writeAndClose(std::move(out), file, write);
        fs::rename(temporary.path(), target);
    } catch (const fs::filesystem_error& error) {
        failToWrite(file, error.code().message());
    }
}

} // namespace dungeon
