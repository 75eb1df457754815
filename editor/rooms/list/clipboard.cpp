#include "rooms/list/clipboard.h"

#include "document/text.h"

#include <dungeon/io.h>

#include <QMimeData>

namespace dungeon::editor {
namespace {

QString formatOf(Parcel parcel) {
    return parcel == Parcel::Rooms ? "application/x-dungeon-rooms" : "application/x-dungeon-piece";
}

/// It is written as text only when another program asks, and a paste here needs no parsing.
class ParcelData : public QMimeData {
public:
    ParcelData(Parcel parcel, Library library)
        : m_format(formatOf(parcel)), m_library(std::move(library)) {
        setData(m_format, {});
    }

    const Library& library() const { return m_library; }

protected:
    QVariant retrieveData(const QString& format, QMetaType type) const override {
        return format == m_format ? QByteArray::fromStdString(libraryText(m_library))
                                  : QMimeData::retrieveData(format, type);
    }

private:
    QString m_format;
    Library m_library;
};

} // namespace

QMimeData* packed(Parcel parcel, Library library) {
    QStringList lines;
    if (parcel == Parcel::Rooms) {
        std::ranges::transform(library.rooms, std::back_inserter(lines), qt, &Room::id);
    } else {
        std::ranges::transform(library.rooms.front().cells, std::back_inserter(lines), qt);
    }
    auto* data = new ParcelData(parcel, std::move(library));
    data->setText(lines.join('\n'));
    return data;
}

bool holds(const QMimeData* data, Parcel parcel) {
    return data != nullptr && data->hasFormat(formatOf(parcel));
}

std::optional<Library> unpacked(const QMimeData* data, Parcel parcel) {
    if (!holds(data, parcel)) {
        return std::nullopt;
    }
    try {
        const auto* own = dynamic_cast<const ParcelData*>(data);
        Library library =
            own != nullptr ? own->library()
                           : parseLibrary(data->data(formatOf(parcel)).toStdString(), "clipboard");
        return library.rooms.empty() ? std::nullopt : std::optional(std::move(library));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace dungeon::editor
