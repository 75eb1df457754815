#include "edits/recipe_edits.h"
#include "recipes/recipe_forms.h"

#include <dungeon/maxima.h>

namespace dungeon::editor {
namespace {

/// Shows the first item's value, and writes to them all.
template <class Item, class Value>
Binding<Value> inEach(std::vector<Item> GraphMethod::* list, const std::vector<int>& indices,
                      Value Item::* member) {
    return {[=](Recipe& recipe) { return (graphOf(recipe).*list)[indices.front()].*member; },
            [=](Recipe& recipe, const Value& value) {
                for (const int index : indices) {
                    (graphOf(recipe).*list)[index].*member = value;
                }
            }};
}

void addKeys(Form& form, const Selection& selection, int node) {
    form.picks({"node.keys", "Keys",
                "The locks whose keys lie here. Lock an edge first. The solver hides a key "
                "that no node holds."},
               {[node](Recipe& recipe) { return graphOf(recipe).nodes[node].keys; },
                [node](Recipe& recipe, const std::vector<std::string>& keys) {
                    graphOf(recipe).nodes[node].keys.clear();
                    for (const std::string& key : keys) {
                        putKey(graphOf(recipe), key, node);
                    }
                }},
               "None", [&selection] {
                   const GraphMethod& graph = *selection.currentRecipe()->graph();
                   std::vector<PickBox::Choice> choices;
                   for (const std::string& lock : lockNames(graph)) {
                       const int holder = keyHolder(graph, lock);
                       choices.push_back({lock, "key",
                                          holder == noIndex
                                              ? "hidden by the solver"
                                              : QString("in %1").arg(qt(graph.nodes[holder].id))});
                   }
                   return choices;
               });
    form.enableWhen([node](Recipe& recipe) {
        return !lockNames(graphOf(recipe)).empty() || !graphOf(recipe).nodes[node].keys.empty();
    });
}

void addRoles(Form& form, int node) {
    form.flag({"node.start", "Start",
               "The player begins here. To move the start, tick it on another node."},
              {[node](Recipe&) { return node == 0; },
               [node](Recipe& recipe, bool) { makeStart(graphOf(recipe), node); }});
    form.flag(
        {"node.goal", "Goal",
         "The main path ends here. With no goal, it ends in the deepest room."},
        {[node](Recipe& recipe) { return graphOf(recipe).goal == graphOf(recipe).nodes[node].id; },
         [node](Recipe& recipe, bool isGoal) {
             graphOf(recipe).goal = isGoal ? graphOf(recipe).nodes[node].id : "";
         }});
}

void addNodes(Form& form, const Selection& selection) {
    const std::vector<int>& nodes = selection.nodes();
    const int first = nodes.front();
    if (nodes.size() == 1) {
        form.name(
            {"node.id", "Node", "The name that the floor file gives this room."},
            {[first](Recipe& recipe) { return graphOf(recipe).nodes[first].id; },
             [first](Recipe& recipe, const std::string& id) { renameNode(recipe, first, id); }},
            {}, nullptr);
    }
    form.optionalSelectors(
        {"node.use", "Rooms", "The rooms and tags that may stand for this node."},
        inEach(&GraphMethod::nodes, nodes, &Node::use), "Any room");
    const Binding<double> chance = inEach(&GraphMethod::nodes, nodes, &Node::chance);
    form.number({"node.chance", "Chance",
                 "How often the node is on a floor, from 1% to 100%. Left out, it takes along "
                 "whatever lies only beyond it."},
                {[chance](Recipe& recipe) { return chance.get(recipe) * 100; },
                 [chance](Recipe& recipe, double percent) { chance.set(recipe, percent / 100); }},
                1, 100, 1, "%");
    form.enableWhen(
        [=](Recipe& recipe) { return !std::ranges::contains(nodes, 0) || chance.get(recipe) < 1; });
    if (nodes.size() == 1) {
        addKeys(form, selection, first);
        addRoles(form, first);
    }
}

void addEdges(Form& form, const std::vector<int>& edges) {
    form.flag({"edge.oneWay", "One-way",
               "It can be walked only along its arrow, through doors that flow out and in."},
              inEach(&GraphMethod::edges, edges, &Edge::oneWay));
    form.name({"edge.type", "Door type", "Each doorway of the edge has a door of this type."},
              inEach(&GraphMethod::edges, edges, &Edge::type), "Any",
              [&form](Recipe&) { return form.names(NameKind::DoorType); });
    form.name({"edge.lock", "Lock",
               "A name locks the edge. Give its key to a node, or the solver hides it."},
              {inEach(&GraphMethod::edges, edges, &Edge::lock).get,
               [edges](Recipe& recipe, const std::string& name) {
                   for (const int edge : edges) {
                       setLock(graphOf(recipe), edge, name);
                   }
               }},
              "Open", nullptr);
    const Binding<std::optional<Count>> chain = inEach(&GraphMethod::edges, edges, &Edge::chain);
    const Binding<std::optional<Selectors>> use = inEach(&GraphMethod::edges, edges, &Edge::use);
    form.optionalCount(
        {"edge.chain", "Rooms between",
         QString("A chain of rooms strung between the two nodes, up to %1: a number, "
                 "or a range such as 2-5.")
             .arg(maxima::chainRooms)},
        {chain.get,
         [=](Recipe& recipe, const std::optional<Count>& rooms) {
             chain.set(recipe, rooms);
             if (!rooms) {
                 use.set(recipe, std::nullopt);
             }
         }},
        {0, maxima::chainRooms}, "None");
    form.optionalSelectors(
        {"edge.use", "Chosen from", "The rooms and tags that the chain is made of."}, use,
        "Any room");
    form.enableWhen([=](Recipe& recipe) { return chain.get(recipe) || use.get(recipe); });
}

void buildItemFields(Form& form, const Selection& selection) {
    if (!selection.nodes().empty()) {
        addNodes(form, selection);
    } else if (!selection.edges().empty()) {
        addEdges(form, selection.edges());
    } else {
        form.note([](Recipe&) {
            return "Click to add a node. Drag a node onto another, or drag from its dot, to "
                   "link them. Drop rooms or tags on a node to choose what it may be. "
                   "Select a node or an edge to edit it here.";
        });
    }
}

} // namespace

FormPlan graphItemForm(const Selection& selection) {
    return {Form::Arrangement::Strip,
            [&selection](const Recipe&) {
                std::vector<int> shape = selection.nodes();
                shape.push_back(noIndex);
                shape.insert(shape.end(), selection.edges().begin(), selection.edges().end());
                return shape;
            },
            [&selection](Form& form, const Recipe&) { buildItemFields(form, selection); }};
}

} // namespace dungeon::editor
