#include "api/seal.h"

namespace dungeon::plugins {
namespace {

constexpr QByteArrayView sealStart = "dungeon-seal-";
constexpr auto sealHash = QCryptographicHash::Md4; // Qt's fastest. Nobody forges a seal.
constexpr qsizetype longestClosing = 200;

QByteArray sealFrom(QCryptographicHash& hash, qsizetype closingBytes) {
    hash.addData(QByteArray::number(closingBytes));
    return sealStart.toByteArray() + hash.result().toHex();
}

bool hasTrueSeal(QByteArrayView contents, qsizetype start) {
    const QByteArrayView rest = contents.sliced(start);
    QCryptographicHash hash(sealHash);
    hash.addData(contents.first(start));
    return rest.startsWith(sealFrom(hash, rest.size() - qsizetype{SealedStream::sealLength}));
}

} // namespace

SealedStream::SealedStream(std::ostream& target)
    : std::ostream(this), m_target(target), m_hash(sealHash) {}

void SealedStream::seal(std::string_view closing) {
    *this << sealBefore(closing.size()) << closing;
}

std::string SealedStream::sealBefore(std::size_t closingBytes) {
    return sealFrom(m_hash, static_cast<qsizetype>(closingBytes)).toStdString();
}

std::streamsize SealedStream::xsputn(const char* bytes, std::streamsize count) {
    m_hash.addData(QByteArrayView(bytes, count));
    return m_target.write(bytes, count) ? count : 0;
}

int SealedStream::overflow(int byte) {
    const char letter = static_cast<char>(byte);
    return xsputn(&letter, 1) == 1 ? byte : EOF;
}

bool endsInSeal(QByteArrayView contents) {
    return contents.last(std::min(contents.size(), longestClosing)).contains(sealStart);
}

bool isSealed(QByteArrayView contents) {
    if (!endsInSeal(contents)) {
        return false;
    }
    if (hasTrueSeal(contents, contents.lastIndexOf(sealStart))) {
        return true;
    }
    // Version control may have changed the ends of its lines.
    const QByteArray plain = contents.toByteArray().replace("\r\n", "\n");
    return hasTrueSeal(plain, plain.lastIndexOf(sealStart));
}

} // namespace dungeon::plugins
