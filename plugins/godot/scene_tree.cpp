#include "godot/scene_tree.h"

#include <dungeon/maxima.h>

#include <QFile>
#include <QFileInfo>

#include <cmath>

namespace dungeon::godot {
namespace {

constexpr int mostNodes = 200'000;

/// A project that was brought up to Godot 4 keeps such props until someone saves them.
bool isFromGodot3(const QString& scene) {
    QFile file(scene);
    return file.open(QIODevice::ReadOnly) && file.readLine(256).contains(" format=2");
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
            if (++m_nodes > mostNodes) {
                file.refuse(section.line, "with its instances, the scene has more than " +
                                              std::to_string(mostNodes) + " nodes");
            }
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
    Node created(const Part& part) {
        const Fields& heading = part.section->attributes;
        const QString scene = m_project.pathOf(*part.file, heading("instance"));
        Node node{.type = heading.text("type")};
        if (!scene.isEmpty()) {
            node = instance(part, scene);
            node.scene = scene;
        }
        node.name = heading.text("name");
        node.parts.push_back(part);
        return node;
    }

    Node instance(const Part& part, const QString& scene) {
        const QFileInfo info(scene);
        m_scene.files.append(scene);
        const bool isBase = m_open.size() == 1 && !part.section->attributes.contains("parent");
        if (!info.isFile() || info.suffix().compare("tscn", Qt::CaseInsensitive) != 0 ||
            (!isBase && isFromGodot3(scene))) {
            if (isBase) {
                part.file->refuse(part.section->line,
                                  "the scene that this one inherits is missing, or is no .tscn: " +
                                      scene.toStdString());
            }
            m_scene.missing.append(scene);
            return {};
        }
        if (m_open.contains(info.canonicalFilePath())) {
            QString chain;
            for (const QString& open : std::as_const(m_open)) {
                chain += QFileInfo(open).fileName() + " > ";
            }
            part.file->refuse(part.section->line,
                              "the scene holds itself: " + (chain + info.fileName()).toStdString());
        }
        if (m_open.size() > maxima::nesting) {
            part.file->refuse(part.section->line, "scenes are instanced too deeply");
        }
        return build(scene);
    }

    static Node* childOf(Node& parent, const std::string& name) {
        // From the back, as a node mostly follows its parent.
        const auto found = std::find_if(parent.children.rbegin(), parent.children.rend(),
                                        [&](const Node& child) { return child.name == name; });
        return found == parent.children.rend() ? nullptr : &*found;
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
            parent =
                child != nullptr ? child : &parent->children.emplace_back(Node{step.toStdString()});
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
    int m_nodes = 0;
};

} // namespace

Part Node::setter(std::string_view key) const {
    const auto found = std::find_if(parts.rbegin(), parts.rend(),
                                    [&](const Part& part) { return part.fields().contains(key); });
    return found == parts.rend() ? Part{} : *found;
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

Scene loadScene(Project& project, const QString& path) {
    Scene scene;
    scene.root = TreeBuilder(project, scene).build(path);
    scene.files.removeDuplicates();
    scene.missing.removeDuplicates();
    return scene;
}

} // namespace dungeon::godot
