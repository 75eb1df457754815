#pragma once

#include <QCryptographicHash>

#include <ostream>

namespace dungeon::plugins {

/// Passes an export on, and ends it with a digest of itself. That seal tells an export that nobody
/// has changed, which may be replaced, from a designer's work.
class SealedStream : private std::streambuf, public std::ostream {
public:
    static constexpr std::size_t sealLength = 45;

    explicit SealedStream(std::ostream& target);

    /// Writes the seal, which is letters, digits and hyphens, and then the file's last few bytes.
    void seal(std::string_view closing);
    /// The same, where the caller writes both.
    std::string sealBefore(std::size_t closingBytes);

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override;
    int overflow(int byte) override;

    std::ostream& m_target;
    QCryptographicHash m_hash;
};

/// Whether the file's contents end in a seal, true or not. Quick, however long they are.
bool endsInSeal(QByteArrayView contents);
/// Whether the file's contents end in a seal that is true of them.
bool isSealed(QByteArrayView contents);

} // namespace dungeon::plugins
