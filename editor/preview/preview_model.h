#pragma once

#include "document/latest_worker.h"
#include "document/selection.h"
#include "preview/floor_scene.h"

namespace dungeon::editor {

/// The floor of the current recipe and seed, solved again off the UI thread after every change.
class PreviewModel : public QObject {
    Q_OBJECT

public:
    PreviewModel(Document& document, Selection& selection, QObject* parent = nullptr);

    Document& document() const { return m_document; }
    Selection& selection() const { return m_selection; }

    Seed seed() const { return m_seed; }
    void setSeed(Seed seed);
    /// Stops at the first and the last seed.
    void stepSeed(int by);
    bool isFavourite(Seed seed) const;
    void toggleFavourite();

    /// The latest answer. Null if there is no recipe, or no answer yet for this library.
    std::shared_ptr<const FloorScene> scene() const { return m_scene; }
    /// False while `scene()` is that of an earlier library, recipe or seed.
    bool isCurrent() const { return !m_worker.isBusy(); }

signals:
    void seedChanged();
    /// The rooms or the recipe differ, so the floors of all seeds may.
    void planChanged();
    void outdated();
    void solved();

private:
    bool bearsOnFloor(const Change& change) const;
    void replan();
    void solve();

    Document& m_document;
    Selection& m_selection;
    Seed m_seed = 1;
    /// What is being solved. The document may since have changed in ways that no floor shows.
    Snapshot m_library;
    int m_recipe = noIndex;
    std::optional<Plan> m_plan; ///< Once it is compiled.
    std::shared_ptr<const FloorScene> m_scene;
    LatestWorker m_worker{m_document};
    LatestWorker m_disposer{m_document};
};

} // namespace dungeon::editor
