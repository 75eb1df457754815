#include "disk/temporary_file.h"

#include <format>
#include <random>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace dungeon {

TemporaryFile::TemporaryFile(std::filesystem::path target) : m_target(std::move(target)) {
    const std::filesystem::path folder = absolute(m_target).parent_path();
    std::random_device random;
    m_path = m_name = folder / std::format(".dungeon-{:x}{:x}.tmp", random(), random());
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0) {
        m_unnamed = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    }
    if (m_unnamed >= 0) {
        m_path = std::format("/proc/self/fd/{}", m_unnamed);
    }
#endif
}

TemporaryFile::~TemporaryFile() {
    if (m_unnamed >= 0) {
        close(m_unnamed);
    }
    std::error_code ignored;
    remove(m_name, ignored);
}

void TemporaryFile::copyOwnerAndPermissions() const {
#ifndef _WIN32
    // Only root can give a file away, but anyone in its group can keep that.
    if (struct stat old{}; stat(m_target.c_str(), &old) == 0) {
        [[maybe_unused]] const bool kept = chown(m_path.c_str(), old.st_uid, old.st_gid) == 0 ||
                                           chown(m_path.c_str(), -1, old.st_gid) == 0;
    }
#endif
    std::error_code unsupported;
    permissions(m_path, status(m_target).permissions(), unsupported);
}

void TemporaryFile::replaceTarget() {
#ifdef O_TMPFILE
    if (m_unnamed >= 0 &&
        linkat(AT_FDCWD, m_path.c_str(), AT_FDCWD, m_name.c_str(), AT_SYMLINK_FOLLOW) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
#endif
    rename(m_name, m_target);
}

void syncToDisk(const std::filesystem::path& path) {
#ifdef _WIN32
    const int file = _wopen(path.c_str(), O_WRONLY);
    const auto fsync = _commit;
#else
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
#endif
    // Not every system can open a folder, or sync what it has opened.
    if (file < 0) {
        return;
    }
    const int error = fsync(file) == 0 ? 0 : errno;
    close(file);
    if (error != 0 && error != EINVAL && error != ENOTSUP) {
        throw std::system_error(error, std::generic_category());
    }
}

} // namespace dungeon
