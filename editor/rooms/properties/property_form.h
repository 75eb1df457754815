#pragma once

#include <QVariant>
#include <QWidget>

#include <functional>

class QGridLayout;

namespace dungeon::editor {

/// Ties a field to one value of everything that is selected.
struct FieldBinding {
    /// Invalid where they differ.
    std::function<QVariant()> read;
    std::function<void(const QVariant&)> write;
};

/// The rooms, doors or markers that a form edits.
template <class Item>
struct Subjects {
    std::function<std::vector<const Item*>()> list;
    /// Changes each of them, as one undo step.
    std::function<void(const QString& mergeKey, const std::function<void(Item&)>&)> edit;

    /// Repeated writes join into one undo step if there is a `mergeKey`.
    FieldBinding bind(std::function<QVariant(const Item&)> get,
                      std::function<void(Item&, const QVariant&)> set,
                      const QString& mergeKey = {}) const {
        const auto read = [all = list, get] {
            const std::vector<const Item*> items = all();
            const QVariant first = items.empty() ? QVariant() : get(*items.front());
            const auto agrees = [&](const Item* item) { return get(*item) == first; };
            return std::ranges::all_of(items, agrees) ? first : QVariant();
        };
        const auto write = [each = edit, set, mergeKey](const QVariant& value) {
            each(mergeKey, [&](Item& item) { set(item, value); });
        };
        return {read, write};
    }

    template <class Value>
    FieldBinding bind(Value Item::* member, const QString& mergeKey = {}) const {
        using Plain = std::conditional_t<std::is_enum_v<Value>, int, Value>;
        return bind([member](const Item& item) { return static_cast<Plain>(item.*member); },
                    [member](Item& item, const QVariant& value) {
                        item.*member = static_cast<Value>(value.value<Plain>());
                    },
                    mergeKey);
    }
};

/// Labelled fields, one or two to a row. A field whose subjects differ says "mixed".
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    struct Field {
        QString id;
        QString label;
        QString help;
        bool half = false; ///< It shares its row with the next.
    };
    struct Range {
        double least = 0;
        double most = 0;
        int decimals = 0;
        QString suffix;
        QString leastMeans; ///< Shown in place of the least value.
    };

    PropertyForm();

    QWidget* addText(const Field& field, FieldBinding binding, const QString& placeholder = {});
    /// Text, with the names in use on offer.
    void addName(const Field& field, FieldBinding binding, std::function<QStringList()> offers);
    void addNumber(const Field& field, FieldBinding binding, const Range& range);
    void addChoice(const Field& field, FieldBinding binding, const QStringList& choices);
    void addFlag(const Field& field, FieldBinding binding);
    /// One value as a set of bits, each with its button.
    QWidget* addBits(const Field& field, FieldBinding binding, const QStringList& names);
    void addWide(QWidget* widget);
    /// Runs after those of the fields that were added before.
    void onRefresh(std::function<void()> refresher);
    /// Every edit that a field asks for goes through here.
    void apply(const std::function<void()>& edit);

    void refresh();

private:
    void place(const Field& field, QWidget* widget, bool labelled = true);
    void write(const FieldBinding& binding, const QVariant& value);

    QGridLayout* m_grid;
    int m_row = 0;
    bool m_halfFull = false;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace dungeon::editor
