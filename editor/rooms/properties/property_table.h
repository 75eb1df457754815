#pragma once

#include "rooms/properties/property_form.h"

#include <dungeon/values.h>

namespace dungeon::editor {

/// As it is typed: `true`, `3`, `1.5`, `[1, 2]`, or any other text. Quotes keep `"3"` as text.
Property propertyFromText(const QString& text);
QString propertyText(const Property& property);

/// The designer's own keys and values: those that all the subjects have.
void addPropertyTable(PropertyForm& form, const QString& id, const Subjects<Properties>& subjects);

template <class Item>
Subjects<Properties> propertiesOf(const Subjects<Item>& items) {
    return {[items] {
                std::vector<const Properties*> all;
                for (const Item* item : items.list()) {
                    all.push_back(&item->properties);
                }
                return all;
            },
            [items](const QString& mergeKey, const std::function<void(Properties&)>& change) {
                items.edit(mergeKey, [&](Item& item) { change(item.properties); });
            }};
}

} // namespace dungeon::editor
