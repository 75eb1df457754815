#include "godot/scene_tree.h"

#include <dungeon/maxima.h>

#include <QFileInfo>

#include <cmath>
#include <format>

namespace dungeon::godot {
namespace {

/// A project that was brought up to Godot 4 keeps props of Godot 3 until someone saves them.
std::string inGodot4(const std::string& type) {
    static const std::map<std::string, std::string> renamed{
        {"Sprite", "Sprite2D"}, {"Position2D", "Marker2D"}, {"KinematicBody2D", "CharacterBody2D"},
        {"YSort", "Node2D"},    {"Spatial", "Node3D"},      {"Viewport", "SubViewport"}};
    const auto found = renamed.find(type);
    return found == renamed.end() ? type : found->second;
}

class TreeBuilder {
public:
    TreeBuilder(Project& project, Scene& scene) : m_project(project), m_scene(scene) {}

    Node build(const QString& path) {
        const ResourceFile& file = m_project.file(path);
        m_open.append(QFileInfo(path).canonicalFilePath());
        Node root;
        for (const Section& section : file.sections) {
            if (section.tag != "node") {
                continue;
            }
            grow({1, section.bytes, section.values}, {&file, &section});
            if (section.attributes.contains("parent") == root.parts.empty()) {
                file.refuse(section.line, "the first node, and no other, must have no parent");
            }
            if (root.parts.empty()) {
                root = created({&file, &section});
            } else {
                add(root, {&file, &section});
            }
        }
        if (root.parts.empty()) {
            file.refuse(file.sections.back().line, "the file has no nodes");
        }
        m_open.removeLast();
        return root;
    }

private:
    struct Bulk {
        int nodes = 0;
        std::size_t bytes = 0;
        std::size_t values = 0;
    };
    struct Instanced {
        Node root;
        Bulk bulk;
    };

    /// Scenes that instance each other multiply, so this comes before each copy.
    void grow(Bulk more, const Part& part) {
        m_bulk = {m_bulk.nodes + more.nodes, m_bulk.bytes + more.bytes,
                  m_bulk.values + more.values};
        const auto refuse = [&](const std::string& cause) {
            part.file->refuse(part.section->line, "with its instances, the scene " + cause);
        };
        if (m_bulk.nodes > mostNodes) {
            refuse(std::format("has more than {} nodes", mostNodes));
        }
        if (m_bulk.bytes >> 20U >= plugins::mostSourceMegabytes) {
            refuse(std::format("is larger than {} MB", plugins::mostSourceMegabytes));
        }
        if (m_bulk.values > mostSceneValues) {
            refuse(std::format("has more than {} values besides its tile data", mostSceneValues));
        }
    }

    Node created(const Part& part) {
        const Fields& heading = part.section->attributes;
        const QString scene = m_project.pathOf(*part.file, heading("instance"));
        Node node{.type = inGodot4(heading.text("type"))};
        if (!scene.isEmpty()) {
            node = instance(part, scene);
            node.scene = scene;
        }
        node.name = heading.text("name");
        node.parts.push_back(part);
        return node;
    }

    Node instance(const Part& part, const QString& scene) {
        if (const auto known = m_instanced.find(scene); known != m_instanced.end()) {
            grow(known->second.bulk, part);
            return known->second.root;
        }
        const Bulk before = m_bulk;
        Node root = firstInstance(part, scene);
        m_instanced[scene] = {root,
                              {m_bulk.nodes - before.nodes, m_bulk.bytes - before.bytes,
                               m_bulk.values - before.values}};
        return root;
    }

    Node firstInstance(const Part& part, const QString& scene) {
        const QFileInfo info(scene);
        const int line = part.section->line;
        m_scene.files.append(scene);
        const QString ending = info.suffix().toLower();
        if (QStringList{"glb", "gltf", "blend", "fbx", "dae", "escn"}.contains(ending)) {
            return {.type = "Node3D"};
        }
        if (ending != "tscn" || !info.isFile()) {
            return {.unread = scene};
        }
        if (m_open.contains(info.canonicalFilePath())) {
            QString chain;
            for (const QString& open : std::as_const(m_open)) {
                chain += QFileInfo(open).fileName() + " > ";
            }
            part.file->refuse(line,
                              "the scene holds itself: " + (chain + info.fileName()).toStdString());
        }
        if (m_open.size() > maxima::nesting) {
            part.file->refuse(line, "scenes are instanced too deeply");
        }
        return build(scene);
    }

    Node* childOf(Node& parent, const std::string& name) {
        // Godot writes a node right after its parent, and scripts go through parents in order.
        auto& children = parent.children;
        for (const std::size_t guess : {children.size() - 1, m_lastFound}) {
            if (guess < children.size() && children[guess].name == name) {
                return &children[guess];
            }
        }
        const auto from = children.begin() + std::min(m_lastFound, children.size());
        auto found = std::ranges::find(from, children.end(), name, &Node::name);
        found = found != children.end() ? found : std::ranges::find(children, name, &Node::name);
        m_lastFound = found - children.begin();
        return found == children.end() ? nullptr : &*found;
    }

    void add(Node& root, const Part& part) {
        const Fields& heading = part.section->attributes;
        const QStringList steps = QString::fromStdString(heading.text("parent")).split('/');
        if (steps.size() > maxima::nesting) {
            part.file->refuse(part.section->line, "nodes are nested too deeply");
        }
        Node* parent = &root;
        for (const QString& step : steps) {
            Node* child = step == "." ? parent : childOf(*parent, step.toStdString());
            // The parent is in a missing scene, or has gone from one. Godot keeps such nodes too.
            if (child == nullptr) {
                grow({1}, part);
                child = &parent->children.emplace_back(Node{step.toStdString()});
            }
            parent = child;
        }
        const bool overrides = !heading.contains("type") && !heading.contains("instance");
        if (Node* known = overrides ? childOf(*parent, heading.text("name")) : nullptr) {
            known->parts.push_back(part);
            return;
        }
        bool hasIndex = false;
        const auto index = QByteArray::fromStdString(heading.text("index")).toUInt(&hasIndex);
        auto& siblings = parent->children;
        siblings.insert(hasIndex && index < siblings.size() ? siblings.begin() + index
                                                            : siblings.end(),
                        created(part));
    }

    Project& m_project;
    Scene& m_scene;
    QStringList m_open;
    std::map<QString, Instanced> m_instanced;
    Bulk m_bulk;
    std::size_t m_lastFound = 0;
};

} // namespace

Part Node::setter(std::string_view key) const {
    const auto found = std::ranges::find_last_if(
        parts, [&](const Part& part) { return part.fields().contains(key); });
    return found.empty() ? Part{} : found.front();
}

QString Node::pathOf(const QString& parent, const Node& child) {
    const QString name = QString::fromStdString(child.name);
    return parent == "." ? name : parent + '/' + name;
}

QTransform Node::transform() const {
    const QPointF at = point("position", {number("offset_left", 0), number("offset_top", 0)});
    const QPointF scale = point("scale", {1, 1});
    const double turn = number("rotation", 0);
    const double lean = turn + number("skew", 0);
    // Saved angles are rounded, and a quarter turn should be exact.
    const auto snapped = [](double share) {
        return std::abs(share - std::round(share)) < 1e-4 ? std::round(share) : share;
    };
    return {snapped(std::cos(turn)) * scale.x(),
            snapped(std::sin(turn)) * scale.x(),
            snapped(-std::sin(lean)) * scale.y(),
            snapped(std::cos(lean)) * scale.y(),
            at.x(),
            at.y()};
}

void Node::refuse(const std::string& cause) const {
    if (parts.empty()) {
        throw FileError("'" + name + "': " + cause);
    }
    parts.back().file->refuse(parts.back().section->line, cause);
}

void Node::decline(const std::string& cause) const {
    parts.back().file->decline(parts.back().section->line, cause);
}

void loadScene(Project& project, const QString& path, Scene& scene) {
    project.file(path).declineGodot3();
    scene.root = TreeBuilder(project, scene).build(path);
}

} // namespace dungeon::godot
