#pragma once

#include <filesystem>

/// What the standard library lacks for replacing a file safely. Failures throw std::system_error.
namespace dungeon {

/// A file in the target's folder that is gone in the end, unless it takes the target's place.
/// Where the system allows, it has no name until then, so that not even a kill leaves it behind.
class TemporaryFile {
public:
    explicit TemporaryFile(std::filesystem::path target);
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile();

    /// To open it by.
    const std::filesystem::path& path() const { return m_path; }
    /// So far as the user and the file system allow.
    void copyOwnerAndPermissions() const;
    void replaceTarget();

private:
    std::filesystem::path m_target;
    std::filesystem::path m_name;
    std::filesystem::path m_path;
    int m_unnamed = -1;
};

/// Waits until a file, or a folder's list of names, is on the disk.
void syncToDisk(const std::filesystem::path& path);

} // namespace dungeon
