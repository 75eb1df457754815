#include "edits/recipe_edits.h"
#include "recipes/recipe_forms.h"

#include <dungeon/maxima.h>

#include <QCoreApplication>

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

class RecipeFields {
    Q_DECLARE_TR_FUNCTIONS(RecipeFields)

public:
    static void build(Form& form, const Recipe& recipe) {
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

private:
    static void addChoiceOfRooms(Form& form) {
        form.optionalSelectors({"use", tr("Use"), tr("The rooms and tags to build from.")},
                               &Recipe::use, tr("Every room"));
        form.optionalSelectors({"start", tr("Start"), tr("The first room is one of these.")},
                               inGrow(&GrowMethod::start), tr("Any that it uses"));
    }

    static void addRoomCount(Form& form, int most) {
        form.heading(tr("Rooms"));
        form.count({"rooms", tr("Number"),
                    tr("Rooms on the floor, from 1 to %L1. Any count may be a range, such as 8-12.")
                        .arg(most)},
                   inGrow(&GrowMethod::rooms), {1, most});
    }

    static void addNoRepeat(Form& form) {
        form.flag({"noRepeat", tr("No repeats"), tr("No room is joined to a copy of itself.")},
                  inGrow(&GrowMethod::noRepeat));
    }

    static void addCarving(Form& form, const Recipe& recipe) {
        addRoomCount(form, maxima::carvedRooms);
        form.choice({"rolled", tr("Kind"), tr("Rolled rooms need nothing drawn.")},
                    {[](Recipe& shown) { return rollsRooms(shown) ? 0 : 1; },
                     [&form](Recipe& edited, int kind) {
                         setRollsRooms(form.library(), edited, kind == 0);
                     }},
                    {tr("Rolled rectangles"), tr("The library’s rooms")});
        if (rollsRooms(recipe)) {
            form.optionalCount(
                {"roomSize", tr("Sides"), tr("Cells of floor each way, such as 4-9.")},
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

    static void addMap(Form& form, Carving carving) {
        constexpr int longestSide = 5000;
        static_assert(longestSide * longestSide <= maxima::carvedCells);
        form.heading(tr("Map"));
        form.size(
            {"size", tr("Size"),
             carving == Carving::Separate
                 ? tr("Width and height in cells. Without it, the map is cut to fit the rooms.")
                 : tr("Width and height in cells, with a cell of rock all round.")},
            inCarved(&CarvedMethod::size), longestSide, carving == Carving::Separate);
        if (carving == Carving::Slots) {
            form.size(
                {"slots", tr("Slots"), tr("Columns and rows. Each slot holds one room at most.")},
                {[](Recipe& recipe) { return carvedOf(recipe).grid; },
                 [](Recipe& recipe, std::optional<Size> grid) { carvedOf(recipe).grid = *grid; }},
                maxima::roomSide, false);
        }
        form.whole({"padding", tr("Padding"), tr("The fewest cells between two rooms.")},
                   inCarved(&CarvedMethod::padding), {0, maxima::gap});
        if (carving == Carving::Scatter || carving == Carving::Separate) {
            form.whole({"tries", tr("Tries"),
                        tr("Places rolled for each room. More pack the map tighter.")},
                       inCarved(&CarvedMethod::tries), {1, maxima::triesForRoom});
        }
        if (carving == Carving::Scatter) {
            form.flag({"largeFirst", tr("Large first"),
                       tr("Keeps small rooms from crowding out the large.")},
                      inCarved(&CarvedMethod::largeFirst));
        }
    }

    static void addCorridors(Form& form) {
        form.heading(tr("Corridors"));
        form.whole({"corridorWidth", tr("Width"), tr("In cells. Wider ones need more padding.")},
                   inCarved(&CarvedMethod::corridorWidth), {1, maxima::corridorWidth});
        form.choice(
            {"corridorStyle", tr("Style"),
             tr("Bends need space, so raise the padding to see them.")},
            {[](Recipe& recipe) { return static_cast<int>(carvedOf(recipe).corridorStyle); },
             [](Recipe& recipe, int style) {
                 carvedOf(recipe).corridorStyle = static_cast<CorridorStyle>(style);
             }},
            {tr("Straight"), tr("Bent"), tr("Winding")});
        form.optionalCount(
            {"loops", tr("Loops"), tr("Corridors beyond those that join every room.")},
            inGrow(&GrowMethod::loops), anyCount, tr("None on purpose"));
        form.flag({"junctions", tr("Junctions"), tr("Corridors merge where that is shorter.")},
                  inCarved(&CarvedMethod::junctions));
    }

    static void addGrowth(Form& form) {
        addRoomCount(form, maxima::roomsInFloor);
        addChoiceOfRooms(form);
        form.choice(
            {"order", tr("Shape"), tr("Which open door gets the next room.")},
            {[](Recipe& recipe) { return static_cast<int>(growOf(recipe).order); },
             [](Recipe& recipe, int order) {
                 growOf(recipe).order = static_cast<GrowOrder>(order);
             }},
            {tr("Sprawling: any door"), tr("Round: the oldest door"), tr("Long: the newest door")});
        form.optionalCount(
            {"loops", tr("Loops"), tr("Ways round, closed on purpose. 0 allows none.")},
            inGrow(&GrowMethod::loops), anyCount, tr("As doors happen to meet"));
        addNoRepeat(form);
    }

    static void addQuest(Form& form, const Recipe& recipe) {
        form.heading(tr("Main path"));
        if (namesRooms(recipe)) {
            form.optionalSelectors({"goal", tr("Goal"), tr("The main path ends in one of these.")},
                                   inGrow(&GrowMethod::goal), tr("The deepest room"));
        }
        form.optionalCount(
            {"mainPath", tr("Length"), tr("Rooms from start to goal, both counted.")},
            inGrow(&GrowMethod::mainPath), {1, unlimited}, tr("Any"));
        if (recipe.grow() != nullptr) {
            form.optionalCount(
                {"branches", tr("Branches"), tr("Groups of rooms off the main path.")},
                inGrow(&GrowMethod::branches), anyCount, tr("Any"));
            form.optionalCount({"branchLength", tr("Branch length"), tr("Rooms in each branch.")},
                               inGrow(&GrowMethod::branchLength), {1, unlimited}, tr("Any"));
        }
        form.optionalCount({"locks", tr("Locks"),
                            tr("Locked doorways on the main path, up to %1. Each key can be "
                               "reached before its lock.")
                                .arg(maxima::locks)},
                           inGrow(&GrowMethod::locks), {0, maxima::locks}, tr("None"));
    }

    static void addGraph(Form& form) {
        form.heading(tr("Rooms"));
        form.optionalSelectors(
            {"use", tr("Use"), tr("For each node that names no rooms of its own.")}, &Recipe::use,
            tr("Any room that is not under Corridors"));
        form.selectors(
            {"corridors", tr("Corridors"), tr("Every edge then runs through one of these rooms.")},
            [](Recipe& recipe) -> Selectors& { return graphOf(recipe).corridors; }, tr("None"));
    }

    static void addSpace(Form& form) {
        form.heading(tr("Space"));
        form.size(
            {"bounds", tr("Largest size"), tr("Width and height of the whole floor, in cells.")},
            &Recipe::bounds, maxima::coordinate, true);
        form.whole(
            {"gap", tr("Gap"),
             tr("Cells kept between rooms that no doorway joins, up to %1.").arg(maxima::gap)},
            &Recipe::gap, {0, maxima::gap});
    }

    static void addRules(Form& form, int count) {
        const auto rules = inGrow(&GrowMethod::rules);
        form.heading(tr("Rules"), {"addRule", tr("Add Rule")}, "add",
                     [](Recipe& recipe) { growOf(recipe).rules.emplace_back(); });
        form.note([](Recipe&) {
            return tr(
                "A rule says where some rooms may be. To make them appear, add a limit as well.");
        });
        for (int index = 0; index < count; ++index) {
            const QString name = QString("rule%1.").arg(index);
            const auto depth = inItem(rules, index, &Rule::depth);
            const auto farthest = inItem(rules, index, &Rule::farthest);
            const auto mainPath = inItem(rules, index, &Rule::mainPath);
            form.subheading(tr("Rule %1").arg(index + 1), {name + "remove", tr("Remove Rule")},
                            removal(rules, index));
            form.selectors(
                {name + "use", tr("Rooms"), tr("The rooms and tags that the rule binds.")},
                inItem(rules, index, &Rule::use), tr("Choose…"));
            form.optionalCount({name + "depth", tr("Depth"), tr("Doorways walked from the start.")},
                               depth, anyCount, tr("Any"));
            form.enableWhen([farthest](Recipe& recipe) { return !farthest(recipe); });
            form.flag({name + "farthest", tr("Farthest"), tr("No room lies deeper.")},
                      {farthest, [=](Recipe& recipe, bool on) {
                           farthest(recipe) = on;
                           depth(recipe).reset();
                       }});
            form.flag({name + "deadEnd", tr("Dead end"), tr("Joined to one other room only.")},
                      inItem(rules, index, &Rule::deadEnd));
            form.choice(
                {name + "mainPath", tr("Main path"), tr("The shortest way from start to goal.")},
                {[=](Recipe& recipe) {
                     return mainPath(recipe) ? 2 - static_cast<int>(*mainPath(recipe)) : 0;
                 },
                 [=](Recipe& recipe, int choice) {
                     mainPath(recipe) = choice == 0 ? std::nullopt : std::optional(choice == 1);
                 }},
                {tr("On it or off it"), tr("Only on it"), tr("Only off it")});
            form.selectors({name + "notBeside", tr("Never beside"),
                            tr("No doorway joins them to one of these.")},
                           inItem(rules, index, &Rule::notBeside), tr("Nothing"));
        }
    }

    static void addLimits(Form& form, int count) {
        form.heading(tr("Limits"), {"addLimit", tr("Add Limit")}, "add",
                     [](Recipe& recipe) { recipe.limits.emplace_back(); });
        form.note([](Recipe&) {
            return tr("A limit says how often some rooms appear in this recipe, in place of their "
                      "own settings.");
        });
        for (int index = 0; index < count; ++index) {
            const QString name = QString("limit%1.").arg(index);
            const auto weight = inItem(&Recipe::limits, index, &Limit::weight);
            form.subheading(tr("Limit %1").arg(index + 1), {name + "remove", tr("Remove Limit")},
                            removal(&Recipe::limits, index));
            form.selectors(
                {name + "use", tr("Rooms"), tr("The rooms and tags that the limit binds.")},
                inItem(&Recipe::limits, index, &Limit::use), tr("Choose…"));
            form.optionalCount({name + "count", tr("Number"),
                                tr("On each floor, all taken together. 0 leaves them out.")},
                               inItem(&Recipe::limits, index, &Limit::count), anyCount,
                               tr("Their own"));
            form.number({name + "weight", tr("Weight"),
                         tr("The chance of each, against other rooms: 2 is twice as likely as 1.")},
                        {[=](Recipe& recipe) { return weight(recipe).value_or(0); },
                         [=](Recipe& recipe, double value) {
                             weight(recipe) = value > 0 ? std::optional(value) : std::nullopt;
                         }},
                        0, maxima::weight, 6, {}, tr("Their own"));
        }
    }

    static void addMarkerCounts(Form& form, int count) {
        form.heading(
            tr("Markers"), {"addMarkerCount", tr("Add Count")}, "add", [&form](Recipe& recipe) {
                QStringList kinds = form.names(NameKind::MarkerKind);
                for (const MarkerCount& counted : recipe.markers) {
                    kinds.removeAll(qt(counted.kind));
                }
                recipe.markers.push_back({kinds.value(0, "chest").toStdString(),
                                          rollsRooms(recipe) ? Count{3, 3} : Count{0, unlimited}});
            });
        form.note([](Recipe& recipe) {
            return rollsRooms(recipe)
                       ? tr("Each count puts markers of its kind on free cells of the rooms.")
                       : tr("Markers appear by their own chance, unless their kind has a count "
                            "here.");
        });
        for (int index = 0; index < count; ++index) {
            const QString name = QString("markers%1.").arg(index);
            form.subheading(tr("Count %1").arg(index + 1), {name + "remove", tr("Remove Count")},
                            removal(&Recipe::markers, index));
            form.name({name + "kind", tr("Kind"), tr("Such as chest or spawn.")},
                      inItem(&Recipe::markers, index, &MarkerCount::kind), {},
                      [&form](Recipe&) { return form.names(NameKind::MarkerKind); });
            form.count({name + "count", tr("Number"), tr("Markers of that kind on each floor.")},
                       inItem(&Recipe::markers, index, &MarkerCount::count), anyCount);
        }
    }

    static void addKept(Form& form, bool hasPins) {
        static constexpr qsizetype mostListed = 30;
        const auto shortList = [](const auto& items, auto textOf) {
            QStringList texts;
            for (qsizetype index = 0; index < std::min<qsizetype>(std::ssize(items), mostListed);
                 ++index) {
                texts << textOf(items[index]);
            }
            return std::ssize(items) > mostListed
                       ? tr("%1 and %2 more")
                             .arg(texts.join(", "), QString::number(std::ssize(items) - mostListed))
                       : texts.join(", ");
        };
        if (hasPins) {
            form.heading(tr("Pinned rooms"), {"clearPins", tr("Unpin All")}, "unpin",
                         [](Recipe& recipe) { recipe.pins.clear(); });
            form.enableWhen([](Recipe& recipe) { return !recipe.pins.empty(); });
            form.note([=](Recipe& recipe) {
                return recipe.pins.empty()
                           ? tr("Click rooms in the preview and pin them, to keep them while other "
                                "seeds roll the rest.")
                           : shortList(recipe.pins, [](const Pin& pin) { return qt(pin.room); });
            });
        }
        form.heading(tr("Starred seeds"), {"clearFavourites", tr("Unstar All")}, "star",
                     [](Recipe& recipe) { recipe.favourites.clear(); });
        form.enableWhen([](Recipe& recipe) { return !recipe.favourites.empty(); });
        form.note([=](Recipe& recipe) {
            return recipe.favourites.empty() ? tr("Star a seed in the preview, to find it again.")
                                             : shortList(recipe.favourites, [](Seed seed) {
                                                   return QString::number(seed);
                                               });
        });
    }
};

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
            RecipeFields::build};
}

} // namespace dungeon::editor
