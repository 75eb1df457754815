#pragma once

#include "document/selection.h"
#include "edits/library_edits.h"
#include "recipes/pick_box.h"

#include <QWidget>

class QGridLayout;

namespace dungeon::editor {

/// How to read and write one value of a recipe. `get` is handed a copy that it may not change.
template <class Value>
struct Binding {
    Binding(std::function<Value(Recipe&)> getter, std::function<void(Recipe&, const Value&)> setter)
        : get(std::move(getter)), set(std::move(setter)) {}

    /// From a function that gives a reference to the value.
    template <std::invocable<Recipe&> Reach>
    Binding(Reach reach)
        : get([reach](Recipe& recipe) { return std::invoke(reach, recipe); }),
          set([reach](Recipe& recipe, const Value& value) { std::invoke(reach, recipe) = value; }) {
    }

    std::function<Value(Recipe&)> get;
    std::function<void(Recipe&, const Value&)> set;
};

/// Fields bound to the current recipe. Each edit is an undo step, and every change shows at once.
class Form : public QWidget {
    Q_OBJECT

public:
    /// `Rows` has each field's help beside it. `Strip` is one line, with the help in tooltips.
    enum class Arrangement : std::uint8_t { Rows, Strip };

    struct Field {
        QString name; ///< The widget's object name.
        QString label;
        QString help;
    };

    /// No edit is made once `fits` says that the form is of a recipe that has changed shape.
    Form(Document& document, Selection& selection, Arrangement arrangement,
         std::function<bool()> fits);

    const Library& library() const { return m_document.library(); }
    QStringList names(NameKind kind) const;
    void refresh();

    /// With a `button`, a click on it makes `change`.
    void heading(const QString& text, const Field& button = {}, const QString& iconName = {},
                 std::function<void(Recipe&)> change = {});
    void subheading(const QString& text, const Field& button, std::function<void(Recipe&)> change);
    void note(const std::function<QString(Recipe&)>& text);

    void count(const Field& field, const Binding<Count>& binding, Count allowed);
    void optionalCount(const Field& field, const Binding<std::optional<Count>>& binding,
                       Count allowed, const QString& emptyText);
    /// At its least value it shows `leastText`, if there is one.
    void number(const Field& field, const Binding<double>& binding, double least, double most,
                int decimals, const QString& unit, const QString& leastText = {});
    void whole(const Field& field, const Binding<int>& binding, Count allowed);
    /// If it is optional, it has a box to tick.
    void size(const Field& field, const Binding<std::optional<Size>>& binding, int most,
              bool isOptional);
    void flag(const Field& field, const Binding<bool>& binding);
    void choice(const Field& field, const Binding<int>& binding, const QStringList& options);
    /// With no `emptyText` it may not be emptied. `suggestions` may be null.
    void name(const Field& field, const Binding<std::string>& binding, const QString& emptyText,
              std::function<QStringList(Recipe&)> suggestions);
    void picks(const Field& field, const Binding<std::vector<std::string>>& binding,
               const QString& emptyText, std::function<std::vector<PickBox::Choice>()> choices);
    void selectors(const Field& field, const Binding<Selectors>& binding, const QString& emptyText);
    void optionalSelectors(const Field& field, const Binding<std::optional<Selectors>>& binding,
                           const QString& emptyText);
    /// Of the field that was added last.
    void enableWhen(std::function<bool(Recipe&)> condition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    template <class Value, class Widget, class Signal, class Read, class Show>
    void bind(const Field& field, const Binding<Value>& binding, Widget* widget, Signal edited,
              Read read, Show showValue);
    void place(const Field& field, QWidget* widget);
    QWidget* makeButton(const Field& button, const QString& iconName,
                        std::function<void(Recipe&)> change);
    void edit(const QString& text, const std::function<void(Recipe&)>& change,
              const QString& mergeKey);

    Document& m_document;
    Selection& m_selection;
    Arrangement m_arrangement;
    std::function<bool()> m_fits;
    QGridLayout* m_grid;
    int m_next = 0; ///< Row or column.
    QWidget* m_last = nullptr;
    bool m_refreshing = false;
    std::vector<std::function<void(Recipe&)>> m_refreshers;
};

} // namespace dungeon::editor
