#include "ldtk/json_file.h"

#include "ldtk/refusal.h"

#include <dungeon/maxima.h>

#include <QFile>
#include <QJsonArray>

#include <nlohmann/json.hpp>

namespace dungeon::plugins::ldtk {
namespace {

constexpr int mostMegabytes = 512;

/// Takes all that is within one list of tiles.
class TilePacker {
public:
    void open() { ++m_depth; }

    /// Whether that was the end of the list.
    bool close() {
        if (--m_depth == 0) {
            finishTile();
        }
        return m_depth < 0;
    }

    void key(std::string_view name) {
        if (m_depth == 1) {
            std::tie(m_next, m_end) = placesOf(name);
        }
    }

    void value(const QJsonValue& value) {
        if (m_depth == 0) {
            finishTile();
        } else if (m_next < m_end && !value.isNull()) {
            m_tile.at(m_next++) = value.toDouble(packed::noNumber);
        }
    }

    QJsonArray take() { return std::move(m_numbers); }

private:
    using Numbers = std::array<double, packed::size>;
    static constexpr Numbers blank{
        packed::noNumber, packed::noNumber, packed::noNumber, packed::noNumber, 0, 1};

    static std::pair<int, int> placesOf(std::string_view name) {
        if (name == "px" || name == "src") {
            const int first = name == "px" ? packed::px : packed::src;
            return {first, first + 2};
        }
        if (name == "f" || name == "a") {
            const int first = name == "f" ? packed::flips : packed::opacity;
            return {first, first + 1};
        }
        return {};
    }

    void finishTile() {
        for (const double number : std::exchange(m_tile, blank)) {
            m_numbers.append(number);
        }
        m_next = m_end;
    }

    QJsonArray m_numbers;
    Numbers m_tile = blank;
    int m_depth = 0;
    int m_next = 0;
    int m_end = 0;
};

class JsonTree final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit JsonTree(QByteArray text) : m_text(std::move(text)) {}

    QJsonObject parse() {
        nlohmann::json::sax_parse(m_text.cbegin(), m_text.cend(), this);
        return m_open.front().array.first().toObject();
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(qint64{value}); }
    bool number_unsigned(number_unsigned_t value) override {
        return add(static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t&) override { return add(value); }
    bool string(string_t& value) override { return add(QString::fromStdString(value)); }
    bool binary(binary_t&) override { return add({}); }
    bool start_object(std::size_t) override { return open(true); }
    bool start_array(std::size_t) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (m_tiles) {
            m_tiles->key(name);
        } else {
            m_open.back().key = QString::fromStdString(name);
        }
        return true;
    }

    bool parse_error(std::size_t place, const std::string&,
                     const nlohmann::json::exception& error) override {
        // The message goes on to quote the text, which may be long and need not be UTF-8.
        const QString cause = QString(error.what()).section("; last read", 0, 0);
        throw Refusal(Ldtk::tr("line %1: this is not JSON in UTF-8: %2")
                          .arg(m_text.left(static_cast<qsizetype>(place) - 1).count('\n') + 1)
                          .arg(cause.section(cause.contains(" - ") ? " - " : "] ", 1).left(100)));
    }

private:
    struct Container {
        bool isObject = false;
        QJsonObject object;
        QJsonArray array;
        QString key;
    };

    bool add(const QJsonValue& value) {
        if (m_tiles) {
            m_tiles->value(value);
        } else if (Container& last = m_open.back(); last.isObject) {
            last.object.insert(last.key, value);
        } else {
            last.array.append(value);
        }
        return true;
    }

    bool open(bool isObject) {
        const QString& name = m_open.back().key;
        if (m_tiles) {
            m_tiles->open();
        } else if (!isObject && (name == u"gridTiles" || name == u"autoLayerTiles")) {
            m_tiles.emplace();
        } else if (std::ssize(m_open) > maxima::nesting) {
            throw Refusal(Ldtk::tr("its JSON is nested over %1 deep").arg(maxima::nesting));
        } else {
            m_open.push_back({isObject});
        }
        return true;
    }

    bool close() {
        if (!m_tiles) {
            const Container closed = std::move(m_open.back());
            m_open.pop_back();
            add(closed.isObject ? QJsonValue(closed.object) : QJsonValue(closed.array));
        } else if (m_tiles->close()) {
            const QJsonArray numbers = m_tiles->take();
            m_tiles.reset();
            add(numbers);
        }
        return true;
    }

    QByteArray m_text;
    std::vector<Container> m_open{Container()}; ///< The first is a list that gets the root.
    std::optional<TilePacker> m_tiles;
};

} // namespace

QJsonObject readJsonFile(const QString& file) {
    QFile in(file);
    if (!in.open(QIODevice::ReadOnly)) {
        throw Refusal(Ldtk::tr("cannot be read: %1").arg(in.errorString()));
    }
    if (in.size() > qint64{mostMegabytes} << 20U) {
        throw Refusal(Ldtk::tr("the file is over %1 MB").arg(mostMegabytes));
    }
    const QByteArray text = in.read(in.size());
    if (text.isEmpty()) {
        throw Refusal(Ldtk::tr("the file is empty"));
    }
    return JsonTree(text).parse();
}

} // namespace dungeon::plugins::ldtk
