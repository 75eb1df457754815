#include "reading/json_file.h"

#include "reading/json_limits.h"
#include "reading/source_file.h"

#include <QJsonArray>

#include <nlohmann/json.hpp>

namespace dungeon::plugins {
namespace {

/// In the tree, a packed list is an object with its index under this key.
constexpr QStringView packedKey = u"@packed";

/// Takes all that is within one packed list.
class Packer {
public:
    explicit Packer(const PackedList& list) : m_list(list), m_width(list.width()) {}

    void open() {
        if (m_depth++ == 0) {
            startItem(m_width == 0 ? qInf() : qQNaN());
        }
    }

    /// Whether that was the end of the list.
    bool close() { return --m_depth < 0; }

    void key(std::string_view name) {
        if (m_depth != 1) {
            return;
        }
        m_next = m_end = m_numbers.size() - m_width;
        for (const PackedList::Field& field : m_list.fields) {
            if (field.key == name) {
                m_end += field.numbers;
                return;
            }
            m_next = m_end += field.numbers;
        }
    }

    void value(double number) {
        if (m_depth == 0) {
            startItem(m_width == 0 ? number : qQNaN());
        } else if (m_next < m_end) {
            m_numbers[m_next++] = number;
        }
    }

    std::vector<double> take() {
        m_numbers.shrink_to_fit();
        return std::move(m_numbers);
    }

private:
    void startItem(double number) {
        for (std::size_t count = std::max<std::size_t>(m_width, 1); count > 0; --count) {
            m_numbers.push_back(number);
        }
        m_next = m_end;
    }

    const PackedList& m_list;
    std::size_t m_width;
    std::vector<double> m_numbers;
    int m_depth = 0;
    std::size_t m_next = 0;
    std::size_t m_end = 0;
};

/// Builds Qt's tree from the events of nlohmann's parser, as Qt's own takes no comments and cannot
/// leave lists out.
class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(const QByteArray& text, const JsonShape& shape,
                std::vector<std::vector<double>>& lists)
        : m_text(text), m_shape(shape), m_lists(lists) {}

    QJsonObject parse() {
        constexpr bool isWholeText = true;
        constexpr bool takesComments = true;
        nlohmann::json::sax_parse(m_text.cbegin(), m_text.cend(), this,
                                  nlohmann::json::input_format_t::json, isWholeText, takesComments);
        return m_open.front().array.first().toObject();
    }

    bool null() override { return m_packer ? addNumber(qQNaN()) : add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return addNumber(qint64{value}); }
    bool number_unsigned(number_unsigned_t value) override {
        return addNumber(static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t&) override { return addNumber(value); }
    bool string(string_t& value) override { return add(QString::fromStdString(value)); }
    bool binary(binary_t&) override { return add({}); }
    bool start_object(std::size_t) override { return open(true); }
    bool start_array(std::size_t) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (m_packer) {
            m_packer->key(name);
        } else {
            m_open.back().key = name;
        }
        return true;
    }

    bool parse_error(std::size_t place, const std::string&,
                     const nlohmann::json::exception& error) override {
        // The message goes on to quote the text, which may be long and need not be UTF-8.
        const QString message = QString(error.what()).section("; last read", 0, 0);
        const QString cause =
            std::cmp_greater(place, m_text.size())
                ? "the file ends too soon"
                : message.section(message.contains(" - ") ? " - " : "] ", 1).left(100);
        throw FileError(onLine(m_text.left(static_cast<qsizetype>(place) - 1).count('\n') + 1,
                               "this is not valid JSON in UTF-8: " + cause)
                            .toStdString());
    }

private:
    using Member = std::pair<QString, QJsonValue>;

    struct Container {
        bool isObject = false;
        std::vector<Member> members;
        QJsonArray array;
        std::string key;
    };

    bool addNumber(auto number) {
        if (!m_packer) {
            return add(number);
        }
        m_packer->value(static_cast<double>(number));
        return true;
    }

    bool add(const QJsonValue& value) {
        if (m_packer) {
            m_packer->value(qInf());
        } else if (Container& last = m_open.back(); last.isObject) {
            last.members.emplace_back(QString::fromStdString(last.key), value);
        } else {
            last.array.append(value);
        }
        return true;
    }

    const PackedList* listThatStarts() const {
        return m_open.size() > 3 ? m_shape.listAt(m_open[m_open.size() - 3].key, m_open.back().key)
                                 : nullptr;
    }

    bool open(bool isObject) {
        if (m_packer) {
            m_packer->open();
        } else if (const PackedList* list = isObject ? nullptr : listThatStarts()) {
            m_packer.emplace(*list);
        } else {
            m_open.push_back({isObject});
        }
        return true;
    }

    bool close() {
        if (m_packer) {
            if (m_packer->close()) {
                m_lists.push_back(m_packer->take());
                m_packer.reset();
                add(QJsonObject{{packedKey.toString(), static_cast<qint64>(m_lists.size() - 1)}});
            }
            return true;
        }
        Container closed = std::move(m_open.back());
        m_open.pop_back();
        if (!closed.isObject) {
            return add(closed.array);
        }
        // Qt keeps keys in order, and would move the rest for each that comes out of turn.
        std::ranges::stable_sort(closed.members, {}, &Member::first);
        QJsonObject object;
        for (const auto& [name, value] : closed.members) {
            object.insert(name, value);
        }
        return add(object);
    }

    const QByteArray& m_text;
    const JsonShape& m_shape;
    std::vector<std::vector<double>>& m_lists;
    std::vector<Container> m_open{Container()}; ///< The first is a list that gets the root.
    std::optional<Packer> m_packer;
};

} // namespace

std::size_t PackedList::width() const {
    std::size_t numbers = 0;
    for (const Field& field : fields) {
        numbers += field.numbers;
    }
    return numbers;
}

const PackedList* JsonShape::listAt(std::string_view holder, std::string_view key) const {
    const auto found = std::ranges::find_if(
        packed, [&](const PackedList& list) { return list.key == key && list.holder == holder; });
    return found == packed.end() ? nullptr : &*found;
}

JsonFile::JsonFile(const QByteArray& text, const JsonShape& shape) {
    checkLimits({text.cbegin(), text.cend()}, shape);
    m_root = TreeBuilder(text, shape, m_lists).parse();
}

std::optional<std::span<const double>> JsonFile::numbers(const QJsonValue& value) const {
    const qint64 index = value[packedKey].toInteger(noIndex);
    if (index < 0 || index >= std::ssize(m_lists)) {
        return std::nullopt;
    }
    return m_lists[index];
}

} // namespace dungeon::plugins
