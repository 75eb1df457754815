#include "recipes/form_view.h"

#include <QApplication>
#include <QScrollBar>

namespace dungeon::editor {

FormView::FormView(Document& document, Selection& selection, FormPlan plan)
    : m_document(document), m_selection(selection), m_plan(std::move(plan)) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            m_shape.clear();
        }
        follow();
    });
    connect(&selection, &Selection::recipeChanged, this, &FormView::follow);
    connect(&selection, &Selection::graphItemsChanged, this, &FormView::follow);
}

void FormView::focusFirstField() {
    for (QWidget* field : findChildren<QWidget*>()) {
        if (field->focusPolicy() == Qt::StrongFocus && field->isVisible() && field->isEnabled()) {
            field->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void FormView::showEvent(QShowEvent*) {
    follow();
}

std::vector<int> FormView::currentShape() const {
    const Recipe* recipe = m_selection.currentRecipe();
    if (recipe == nullptr) {
        return {};
    }
    std::vector<int> shape = m_plan.shape(*recipe);
    shape.insert(shape.end(), {m_selection.recipe(), static_cast<int>(recipe->method.index())});
    return shape;
}

void FormView::follow() {
    if (!isVisible() || m_selection.currentRecipe() == nullptr) {
        return;
    }
    if (m_shape == currentShape()) {
        m_form->refresh();
    } else {
        rebuild();
    }
}

void FormView::rebuild() {
    const QWidget* focus = QApplication::focusWidget();
    const bool hadFocus = focus != nullptr && isAncestorOf(focus);
    const QString focusName = hadFocus ? focus->objectName() : QString();
    const int scrolled = verticalScrollBar()->value();
    m_shape = currentShape();
    auto* form =
        new Form(m_document, m_selection, m_plan.arrangement, [this, generation = ++m_generation] {
            return generation == m_generation && m_shape == currentShape();
        });
    m_plan.build(*form, *m_selection.currentRecipe());
    form->refresh();
    if (hadFocus) {
        setFocus();
    }
    // The old form may be in the middle of handling the click that led here.
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    m_form = form;
    setWidget(form);
    verticalScrollBar()->setValue(scrolled);
    if (auto* field = focusName.isEmpty() ? nullptr : form->findChild<QWidget*>(focusName)) {
        field->setFocus();
    }
}

} // namespace dungeon::editor
