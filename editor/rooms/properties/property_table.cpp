#include "rooms/properties/property_table.h"

#include "document/text.h"
#include "rooms/properties/table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

namespace dungeon::editor {
namespace {

std::vector<std::string> sharedKeys(const std::vector<const Properties*>& all) {
    std::vector<std::string> keys;
    for (const auto& entry : all.empty() ? Properties() : *all.front()) {
        if (std::ranges::all_of(all, [&](const auto* one) { return one->contains(entry.first); })) {
            keys.push_back(entry.first);
        }
    }
    return keys;
}

bool anyHas(const std::vector<const Properties*>& all, const std::string& key) {
    return std::ranges::any_of(all, [&](const Properties* one) { return one->contains(key); });
}

} // namespace

Property propertyFromText(const QString& text) {
    const QJsonArray values = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
    // Qt reads "007" and "1." as numbers, and JSON does not.
    static const QRegularExpression number(R"(^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$)");
    if (values.size() != 1 || (values[0].isDouble() && !number.match(text).hasMatch())) {
        return text.toStdString();
    }
    bool isWhole = false;
    const std::int64_t whole = text.toLongLong(&isWhole);
    switch (values[0].type()) {
    case QJsonValue::Bool:
        return values[0].toBool();
    case QJsonValue::Double:
        return isWhole ? Property(whole) : Property(values[0].toDouble());
    case QJsonValue::String:
        return values[0].toString().toStdString();
    default:
        return RawJson{text.toStdString()};
    }
}

QString propertyText(const Property& property) {
    if (const auto* text = std::get_if<std::string>(&property)) {
        QString plain = qt(*text);
        if (propertyFromText(plain.simplified()) == property) {
            return plain;
        }
        return QJsonDocument(QJsonArray{plain}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
    }
    if (const auto* number = std::get_if<double>(&property)) {
        const QString digits = QString::number(*number, 'g', QLocale::FloatingPointShortest);
        return digits.contains('.') || digits.contains('e') ? digits : digits + ".0";
    }
    if (const auto* whole = std::get_if<std::int64_t>(&property)) {
        return QString::number(*whole);
    }
    const auto* raw = std::get_if<RawJson>(&property);
    return raw != nullptr ? qt(raw->text) : QVariant(std::get<bool>(property)).toString();
}

void addPropertyTable(PropertyForm& form, const QString& id, const Subjects<Properties>& subjects) {
    auto* table = new Table(id, "For the game", {"Key", "Value"}, "Add a property of your own",
                            "Remove the property");
    const auto refresh = [table, subjects] {
        const std::vector<const Properties*> all = subjects.list();
        std::vector<Table::Row> rows;
        for (const std::string& key : sharedKeys(all)) {
            const Property& value = all.front()->at(key);
            const bool same =
                std::ranges::all_of(all, [&](const auto* one) { return one->at(key) == value; });
            rows.push_back({{qt(key)}, {same ? propertyText(value) : "(mixed)"}});
        }
        table->setRows(rows);
    };
    form.addWide(table);
    form.onRefresh(refresh);

    QObject::connect(table, &Table::addAsked, table, [table, subjects] {
        std::string key = "key";
        for (int number = 2; anyHas(subjects.list(), key); ++number) {
            key = "key" + std::to_string(number);
        }
        subjects.edit({}, [&](Properties& own) { own[key] = std::string(); });
        const std::vector<std::string> keys = sharedKeys(subjects.list());
        table->editCell(static_cast<int>(std::ranges::find(keys, key) - keys.begin()), 0);
    });
    QObject::connect(table, &Table::removeAsked, table, [subjects](int row) {
        const std::string key = sharedKeys(subjects.list())[row];
        subjects.edit({}, [&](Properties& own) { own.erase(key); });
    });
    const auto edit = [subjects](int row, int column, const QVariant& value) {
        const std::string key = sharedKeys(subjects.list())[row];
        const std::string typed = value.toString().toStdString();
        if (column == 1) {
            subjects.edit({}, [&](Properties& own) { own[key] = propertyFromText(qt(typed)); });
        } else if (!typed.empty() && !anyHas(subjects.list(), typed)) {
            subjects.edit({}, [&](Properties& own) { own[typed] = own.extract(key).mapped(); });
        }
    };
    QObject::connect(table, &Table::edited, table,
                     [&form, edit](int row, int column, const QVariant& value) {
                         form.apply([&] { edit(row, column, value); });
                     });
}

} // namespace dungeon::editor
