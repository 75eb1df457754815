#include "preview/bookmark.h"

#include "document/text.h"
#include "preview/preview_model.h"

#include <dungeon/maxima.h>

#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace dungeon::editor {

QString settingsKeyOf(const QString& group, const Document& document) {
    return document.file().isEmpty() ? QString()
                                     : group + u'/' +
                                           QString::fromLatin1(QUrl::toPercentEncoding(
                                               QFileInfo(document.file()).absoluteFilePath()));
}

void keepBookmark(QSettings& settings, PreviewModel& model) {
    const auto keyOf = [&model] { return settingsKeyOf("preview", model.document()); };
    QObject::connect(&model, &PreviewModel::solved, &model, [&settings, &model, keyOf] {
        if (model.scene() && !keyOf().isEmpty()) {
            settings.setValue(keyOf(), QStringList{qt(model.scene()->recipe().id),
                                                   QString::number(model.seed())});
        }
    });
    QObject::connect(&model.document(), &Document::changed, &model,
                     [&settings, &model, keyOf](const Change& change) {
                         if (!change.opened || keyOf().isEmpty()) {
                             return;
                         }
                         if (const QStringList mark = settings.value(keyOf()).toStringList();
                             mark.size() == 2) {
                             model.selection().setRecipe(indexOf(model.document().library().recipes,
                                                                 mark[0].toStdString()));
                             model.setSeed(std::min<Seed>(mark[1].toULongLong(), maxima::seed));
                         }
                     });
}

} // namespace dungeon::editor
