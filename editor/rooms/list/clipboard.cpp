#include "rooms/list/clipboard.h"

#include "document/text.h"

#include <dungeon/io.h>

#include <QMimeData>

namespace dungeon::editor {
namespace {

QString formatOf(Parcel parcel) {
    return parcel == Parcel::Rooms ? "application/x-dungeon-rooms" : "application/x-dungeon-piece";
}

} // namespace

QMimeData* packed(Parcel parcel, const Library& library) {
    auto* data = new QMimeData;
    data->setData(formatOf(parcel), QByteArray::fromStdString(libraryText(library)));
    QStringList lines;
    if (parcel == Parcel::Rooms) {
        std::ranges::transform(library.rooms, std::back_inserter(lines), qt, &Room::id);
    } else {
        std::ranges::transform(library.rooms.front().cells, std::back_inserter(lines), qt);
    }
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
        Library library = parseLibrary(data->data(formatOf(parcel)).toStdString(), "clipboard");
        return library.rooms.empty() ? std::nullopt : std::optional(std::move(library));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace dungeon::editor
