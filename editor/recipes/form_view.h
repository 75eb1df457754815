#pragma once

#include "recipes/form.h"

#include <QScrollArea>

namespace dungeon::editor {

/// What a form is made of.
struct FormPlan {
    Form::Arrangement arrangement = Form::Arrangement::Rows;
    /// All that decides which fields there are: the lengths of lists, and what is selected.
    std::function<std::vector<int>(const Recipe&)> shape;
    std::function<void(Form&, const Recipe&)> build;
};

/// Keeps a form of the current recipe, and makes it anew when the recipe's shape changes.
class FormView : public QScrollArea {
public:
    FormView(Document& document, Selection& selection, FormPlan plan);

    void focusFirstField();

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::vector<int> currentShape() const;
    void follow();
    void rebuild();

    Document& m_document;
    Selection& m_selection;
    FormPlan m_plan;
    std::vector<int> m_shape;
    int m_generation = 0;
    Form* m_form = nullptr;
};

} // namespace dungeon::editor
