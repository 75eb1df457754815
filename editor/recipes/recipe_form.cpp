#include "edits/recipe_edits.h"
#include "recipes/recipe_forms.h"

#include <dungeon/maxima.h>

namespace dungeon::editor {
namespace {

constexpr Count anyCount{0, unlimited};

template <class Value>
auto inGrow(Value GrowMethod::* member) {
    return [member](Recipe& recipe) -> Value& { return growOf(recipe).*member; };
}

template <class Value>
auto inCarved(Value CarvedMethod::* member) {
    return [member](Recipe& recipe) -> Value& { return carvedOf(recipe).*member; };
}

/// Whether the keys about drawn rooms are shown. A file may have them by mistake.
bool namesRooms(const Recipe& recipe) {
    const GrowMethod* course = recipe.course();
    return !rollsRooms(recipe) || recipe.use || !recipe.limits.empty() || course->start ||
           course->goal || course->noRepeat || !course->rules.empty();
}

/// Reaches a member of one item of a list.
template <class List, class Item, class Value>
auto inItem(List list, int index, Value Item::* member) {
    return [=](Recipe& recipe) -> Value& { return std::invoke(list, recipe)[index].*member; };
}

template <class List>
auto removal(List list, int index) {
    return [=](Recipe& recipe) {
        auto& items = std::invoke(list, recipe);
        items.erase(items.begin() + index);
    };
}

void addRoomCount(Form& form, int most) {
    form.heading("Rooms");
    form.count(
        {"rooms", "Number",
         QString("Rooms on the floor, from 1 to %L1. Any count may be a range, such as 8-12.")
             .arg(most)},
        inGrow(&GrowMethod::rooms), {1, most});
}

void addChoiceOfRooms(Form& form) {
    form.optionalSelectors({"use", "Use", "The rooms and tags to build from."}, &Recipe::use,
                           "Every room");
    form.optionalSelectors({"start", "Start", "The first room is one of these."},
                           inGrow(&GrowMethod::start), "Any that it uses");
}

void addNoRepeat(Form& form) {
    form.flag({"noRepeat", "No repeats", "No room is joined to a copy of itself."},
              inGrow(&GrowMethod::noRepeat));
}

void addGrowth(Form& form) {
    addRoomCount(form, maxima::roomsInFloor);
    addChoiceOfRooms(form);
    form.choice(
        {"order", "Shape", "Which open door gets the next room."},
        {[](Recipe& recipe) { return static_cast<int>(growOf(recipe).order); },
         [](Recipe& recipe, int order) { growOf(recipe).order = static_cast<GrowOrder>(order); }},
        {"Sprawling: any door", "Round: the oldest door", "Long: the newest door"});
    form.optionalCount({"loops", "Loops", "Ways round, closed on purpose. 0 allows none."},
                       inGrow(&GrowMethod::loops), anyCount, "As doors happen to meet");
    addNoRepeat(form);
}

void addQuest(Form& form, const Recipe& recipe) {
    form.heading("Main path");
    if (namesRooms(recipe)) {
        form.optionalSelectors({"goal", "Goal", "The main path ends in one of these."},
                               inGrow(&GrowMethod::goal), "The deepest room");
    }
    form.optionalCount({"mainPath", "Length", "Rooms from start to goal, both counted."},
                       inGrow(&GrowMethod::mainPath), {1, unlimited}, "Any");
    if (recipe.grow() != nullptr) {
        form.optionalCount({"branches", "Branches", "Groups of rooms off the main path."},
                           inGrow(&GrowMethod::branches), anyCount, "Any");
        form.optionalCount({"branchLength", "Branch length", "Rooms in each branch."},
                           inGrow(&GrowMethod::branchLength), {1, unlimited}, "Any");
    }
    form.optionalCount({"locks", "Locks",
                        QString("Locked doorways on the main path, up to %1. Each key can be "
                                "reached before its lock.")
                            .arg(maxima::locks)},
                       inGrow(&GrowMethod::locks), {0, maxima::locks}, "None");
}

void addSpace(Form& form) {
    form.heading("Space");
    form.size({"bounds", "Largest size", "Width and height of the whole floor, in cells."},
              &Recipe::bounds, maxima::coordinate, true);
    form.whole(
        {"gap", "Gap",
         QString("Cells kept between rooms that no doorway joins, up to %1.").arg(maxima::gap)},
        &Recipe::gap, {0, maxima::gap});
}

void addRules(Form& form, int count) {
    const auto rules = inGrow(&GrowMethod::rules);
    form.heading("Rules", {"addRule", "Add Rule"}, "add",
                 [](Recipe& recipe) { growOf(recipe).rules.emplace_back(); });
    form.note([](Recipe&) {
        return "A rule says where some rooms may be. To make them appear, add a limit as well.";
    });
    for (int index = 0; index < count; ++index) {
        const QString name = QString("rule%1.").arg(index);
        const auto depth = inItem(rules, index, &Rule::depth);
        const auto farthest = inItem(rules, index, &Rule::farthest);
        const auto mainPath = inItem(rules, index, &Rule::mainPath);
        form.subheading(QString("Rule %1").arg(index + 1), {name + "remove", "Remove Rule"},
                        removal(rules, index));
        form.selectors({name + "use", "Rooms", "The rooms and tags that the rule binds."},
                       inItem(rules, index, &Rule::use), "Choose…");
        form.optionalCount({name + "depth", "Depth", "Doorways walked from the start."}, depth,
                           anyCount, "Any");
        form.enableWhen([farthest](Recipe& recipe) { return !farthest(recipe); });
        form.flag({name + "farthest", "Farthest", "No room lies deeper."},
                  {farthest, [=](Recipe& recipe, bool on) {
                       farthest(recipe) = on;
                       depth(recipe).reset();
                   }});
        form.flag({name + "deadEnd", "Dead end", "Joined to one other room only."},
                  inItem(rules, index, &Rule::deadEnd));
        form.choice({name + "mainPath", "Main path", "The shortest way from start to goal."},
                    {[=](Recipe& recipe) {
                         return mainPath(recipe) ? 2 - static_cast<int>(*mainPath(recipe)) : 0;
                     },
                     [=](Recipe& recipe, int choice) {
                         mainPath(recipe) = choice == 0 ? std::nullopt : std::optional(choice == 1);
                     }},
                    {"On it or off it", "Only on it", "Only off it"});
        form.selectors(
            {name + "notBeside", "Never beside", "No doorway joins them to one of these."},
            inItem(rules, index, &Rule::notBeside), "Nothing");
    }
}

void addGraph(Form& form) {
    form.heading("Rooms");
    form.optionalSelectors({"use", "Use", "For each node that names no rooms of its own."},
                           &Recipe::use, "Any room that is not under Corridors");
    form.selectors(
        {"corridors", "Corridors", "Every edge then runs through one of these rooms."},
        [](Recipe& recipe) -> Selectors& { return graphOf(recipe).corridors; }, "None");
}

void addMap(Form& form, Carving carving) {
    constexpr int longestSide = 5000;
    static_assert(longestSide * longestSide <= maxima::carvedCells);
    form.heading("Map");
    form.size({"size", "Size",
               carving == Carving::Separate
                   ? "Width and height in cells. Without it, the map is cut to fit the rooms."
                   : "Width and height in cells, with a cell of rock all round."},
              inCarved(&CarvedMethod::size), longestSide, carving == Carving::Separate);
    if (carving == Carving::Slots) {
        form.size({"slots", "Slots", "Columns and rows. Each slot holds one room at most."},
                  {[](Recipe& recipe) { return carvedOf(recipe).grid; },
                   [](Recipe& recipe, std::optional<Size> grid) { carvedOf(recipe).grid = *grid; }},
                  maxima::roomSide, false);
    }
    form.whole({"padding", "Padding", "The fewest cells between two rooms."},
               inCarved(&CarvedMethod::padding), {0, maxima::gap});
    if (carving == Carving::Scatter || carving == Carving::Separate) {
        form.whole({"tries", "Tries", "Places rolled for each room. More pack the map tighter."},
                   inCarved(&CarvedMethod::tries), {1, maxima::triesForRoom});
    }
    if (carving == Carving::Scatter) {
        form.flag({"largeFirst", "Large first", "Keeps small rooms from crowding out the large."},
                  inCarved(&CarvedMethod::largeFirst));
    }
}

void addCorridors(Form& form) {
    form.heading("Corridors");
    form.whole({"corridorWidth", "Width", "In cells. Wider ones need more padding."},
               inCarved(&CarvedMethod::corridorWidth), {1, maxima::corridorWidth});
    form.choice({"corridorStyle", "Style", "Bends need space, so raise the padding to see them."},
                {[](Recipe& recipe) { return static_cast<int>(carvedOf(recipe).corridorStyle); },
                 [](Recipe& recipe, int style) {
                     carvedOf(recipe).corridorStyle = static_cast<CorridorStyle>(style);
                 }},
                {"Straight", "Bent", "Winding"});
    form.optionalCount({"loops", "Loops", "Corridors beyond those that join every room."},
                       inGrow(&GrowMethod::loops), anyCount, "None on purpose");
    form.flag({"junctions", "Junctions", "Corridors merge where that is shorter."},
              inCarved(&CarvedMethod::junctions));
}

void addCarving(Form& form, const Recipe& recipe) {
    addRoomCount(form, maxima::carvedRooms);
    form.choice(
        {"rolled", "Kind", "Rolled rooms need nothing drawn."},
        {[](Recipe& shown) { return rollsRooms(shown) ? 0 : 1; },
         [&form](Recipe& edited, int kind) { setRollsRooms(form.library(), edited, kind == 0); }},
        {"Rolled rectangles", "The library’s rooms"});
    if (rollsRooms(recipe)) {
        form.optionalCount({"roomSize", "Sides", "Cells of floor each way, such as 4-9."},
                           inCarved(&CarvedMethod::roomSize), {1, maxima::roomSide}, {});
    }
    if (namesRooms(recipe)) {
        addChoiceOfRooms(form);
        addNoRepeat(form);
    }
    addMap(form, recipe.carved()->carving);
    addCorridors(form);
    addQuest(form, recipe);
    if (namesRooms(recipe)) {
        addRules(form, static_cast<int>(recipe.course()->rules.size()));
    }
}

void addLimits(Form& form, int count) {
    form.heading("Limits", {"addLimit", "Add Limit"}, "add",
                 [](Recipe& recipe) { recipe.limits.emplace_back(); });
    form.note([](Recipe&) {
        return "A limit says how often some rooms appear in this recipe, in place of their "
               "own settings.";
    });
    for (int index = 0; index < count; ++index) {
        const QString name = QString("limit%1.").arg(index);
        const auto weight = inItem(&Recipe::limits, index, &Limit::weight);
        form.subheading(QString("Limit %1").arg(index + 1), {name + "remove", "Remove Limit"},
                        removal(&Recipe::limits, index));
        form.selectors({name + "use", "Rooms", "The rooms and tags that the limit binds."},
                       inItem(&Recipe::limits, index, &Limit::use), "Choose…");
        form.optionalCount(
            {name + "count", "Number", "On each floor, all taken together. 0 leaves them out."},
            inItem(&Recipe::limits, index, &Limit::count), anyCount, "Their own");
        form.number({name + "weight", "Weight",
                     "The chance of each, against other rooms: 2 is twice as likely as 1."},
                    {[=](Recipe& recipe) { return weight(recipe).value_or(0); },
                     [=](Recipe& recipe, double value) {
                         weight(recipe) = value > 0 ? std::optional(value) : std::nullopt;
                     }},
                    0, maxima::weight, 6, {}, "Their own");
    }
}

void addMarkerCounts(Form& form, int count) {
    form.heading("Markers", {"addMarkerCount", "Add Count"}, "add", [&form](Recipe& recipe) {
        QStringList kinds = form.names(NameKind::MarkerKind);
        for (const MarkerCount& counted : recipe.markers) {
            kinds.removeAll(qt(counted.kind));
        }
        recipe.markers.push_back({kinds.value(0, "chest").toStdString(),
                                  rollsRooms(recipe) ? Count{3, 3} : Count{0, unlimited}});
    });
    form.note([](Recipe& recipe) {
        return rollsRooms(recipe)
                   ? "Each count puts markers of its kind on free cells of the rooms."
                   : "Markers appear by their own chance, unless their kind has a count "
                     "here.";
    });
    for (int index = 0; index < count; ++index) {
        const QString name = QString("markers%1.").arg(index);
        form.subheading(QString("Count %1").arg(index + 1), {name + "remove", "Remove Count"},
                        removal(&Recipe::markers, index));
        form.name({name + "kind", "Kind", "Such as chest or spawn."},
                  inItem(&Recipe::markers, index, &MarkerCount::kind), {},
                  [&form](Recipe&) { return form.names(NameKind::MarkerKind); });
        form.count({name + "count", "Number", "Markers of that kind on each floor."},
                   inItem(&Recipe::markers, index, &MarkerCount::count), anyCount);
    }
}

void addKept(Form& form, bool hasPins) {
    static constexpr qsizetype mostListed = 30;
    const auto shortList = [](const auto& items, auto textOf) {
        QStringList texts;
        for (qsizetype index = 0; index < std::min<qsizetype>(std::ssize(items), mostListed);
             ++index) {
            texts << textOf(items[index]);
        }
        return std::ssize(items) > mostListed
                   ? QString("%1 and %2 more")
                         .arg(texts.join(", "), QString::number(std::ssize(items) - mostListed))
                   : texts.join(", ");
    };
    if (hasPins) {
        form.heading("Pinned rooms", {"clearPins", "Unpin All"}, "unpin",
                     [](Recipe& recipe) { recipe.pins.clear(); });
        form.enableWhen([](Recipe& recipe) { return !recipe.pins.empty(); });
        form.note([=](Recipe& recipe) {
            return recipe.pins.empty()
                       ? "Click rooms in the preview and pin them, to keep them while other "
                         "seeds roll the rest."
                       : shortList(recipe.pins, [](const Pin& pin) { return qt(pin.room); });
        });
    }
    form.heading("Starred seeds", {"clearFavourites", "Unstar All"}, "star",
                 [](Recipe& recipe) { recipe.favourites.clear(); });
    form.enableWhen([](Recipe& recipe) { return !recipe.favourites.empty(); });
    form.note([=](Recipe& recipe) {
        return recipe.favourites.empty()
                   ? "Star a seed in the preview, to find it again."
                   : shortList(recipe.favourites, [](Seed seed) { return QString::number(seed); });
    });
}

void buildRecipeFields(Form& form, const Recipe& recipe) {
    if (const GrowMethod* grow = recipe.grow()) {
        addGrowth(form);
        addQuest(form, recipe);
        addSpace(form);
        addRules(form, static_cast<int>(grow->rules.size()));
    } else if (recipe.graph() != nullptr) {
        addGraph(form);
        addSpace(form);
    } else {
        addCarving(form, recipe);
    }
    if (namesRooms(recipe)) {
        addLimits(form, static_cast<int>(recipe.limits.size()));
    }
    addMarkerCounts(form, static_cast<int>(recipe.markers.size()));
    addKept(form, recipe.carved() == nullptr);
}

} // namespace

FormPlan recipeForm() {
    return {Form::Arrangement::Rows,
            [](const Recipe& recipe) {
                return std::vector{static_cast<int>(recipe.limits.size()),
                                   static_cast<int>(recipe.markers.size()),
                                   recipe.course() != nullptr
                                       ? static_cast<int>(recipe.course()->rules.size())
                                       : 0,
                                   methodOf(recipe),
                                   rollsRooms(recipe) ? 1 : 0,
                                   namesRooms(recipe) ? 1 : 0};
            },
            buildRecipeFields};
}

} // namespace dungeon::editor
