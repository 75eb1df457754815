#include "import/exported_floors.h"

#include "api/seal.h"
#include "import/words.h"

#include <QFile>
#include <QFileInfo>

namespace dungeon::importing {
namespace {

bool isExportedFloor(const plugins::SourceRoom& room) {
    return std::ranges::contains(room.properties, QString("fingerprint"),
                                 &plugins::ArtProperty::name) &&
           std::ranges::any_of(room.layers, [](const plugins::Layer& layer) {
               return wordsOf(layer.name) == Words{"dungeon", "rooms"};
           });
}

} // namespace

bool isExport(const QString& file) {
    constexpr qint64 tail = 1024;
    QFile in(file);
    return QFileInfo(file).isFile() && in.open(QIODevice::ReadOnly) &&
           in.seek(std::max<qint64>(in.size() - tail, 0)) && plugins::endsInSeal(in.read(tail));
}

void leaveOutFloors(plugins::ImportedFile& result) {
    if (std::erase_if(result.rooms, isExportedFloor) > 0 && result.rooms.empty()) {
        result = {.error = plugins::ImportedFile::exportedFloor, .isForeign = true};
    }
}

} // namespace dungeon::importing
