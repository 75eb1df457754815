#include <dungeon/sweep.h>

#include <dungeon/wording.h>

#include <charconv>
#include <ranges>
#include <stdexcept>

namespace dungeon {
namespace {

[[noreturn]] void refuseCondition(std::string_view text, std::string_view why) {
    throw std::invalid_argument(words("cannot read the condition ", inQuotes(text), ": ", why));
}

Measure measureNamed(std::string name, std::string_view condition) {
    std::erase_if(name, [](char letter) { return letter == '-' || letter == '_'; });
    for (const Measure measure : allMeasures) {
        std::string bare(nameOf(measure));
        std::erase(bare, '_');
        if (bare == name) {
            return measure;
        }
    }
    const auto known =
        allMeasures | std::views::transform([](Measure measure) { return nameOf(measure); });
    refuseCondition(condition, "it must start with one of " + joined(known, ", "));
}

int wholeNumber(std::string_view digits, std::string_view condition) {
    int value = 0;
    const char* end = std::to_address(digits.end());
    const auto [stop, error] = std::from_chars(std::to_address(digits.begin()), end, value);
    if (error != std::errc{} || stop != end || value < 0 || value == unlimited) {
        refuseCondition(condition, "it must end with a whole number, or with =A..B");
    }
    return value;
}

Condition parseCondition(std::string_view text) {
    const auto signStart = text.find_first_of("<=>");
    if (signStart == std::string_view::npos) {
        refuseCondition(text, "write it as in loops>=2, main_path=10 or rooms=8..12");
    }
    const auto signEnd = std::min(text.find_first_not_of("<=>", signStart), text.size());
    const Measure measure = measureNamed(std::string(text.substr(0, signStart)), text);
    const std::string_view sign = text.substr(signStart, signEnd - signStart);
    const std::string_view digits = text.substr(signEnd);
    if (const auto dots = digits.find(".."); dots != std::string_view::npos && sign == "=") {
        const Count range{wholeNumber(digits.substr(0, dots), text),
                          wholeNumber(digits.substr(dots + 2), text)};
        if (range.min > range.max) {
            refuseCondition(text, "the range runs backwards");
        }
        return {measure, range};
    }
    const int value = wholeNumber(digits, text);
    const std::map<std::string_view, Count> ranges{
        {"=", {value, value}}, {"==", {value, value}},        {"<", {0, value - 1}},
        {"<=", {0, value}},    {">", {value + 1, unlimited}}, {">=", {value, unlimited}}};
    if (!ranges.contains(sign)) {
        refuseCondition(text, "the sign must be =, <, <=, > or >=");
    }
    return {measure, ranges.at(sign)};
}

} // namespace

std::string_view nameOf(Measure measure) {
    constexpr std::array<std::string_view, allMeasures.size()> names{
        "rooms", "width", "height", "depth", "main_path", "loops", "dead_ends", "steps", "time"};
    return names[static_cast<std::size_t>(measure)];
}

std::vector<Condition> parseConditions(std::string_view text) {
    std::vector<Condition> conditions;
    for (const auto part : text | std::views::split(',')) {
        std::string one(part.begin(), part.end());
        std::erase(one, ' ');
        if (!one.empty()) {
            conditions.push_back(parseCondition(one));
        }
    }
    return conditions;
}

} // namespace dungeon
