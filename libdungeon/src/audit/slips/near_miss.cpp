#include "audit/slips/near_miss.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

namespace dungeon {
namespace {

/// Lower case, and without the marks that people put between words.
std::string bareLetters(std::string_view text) {
    std::string letters;
    for (const char letter : text) {
        if (letter >= 'A' && letter <= 'Z') {
            letters += static_cast<char>(letter - 'A' + 'a');
        } else if (letter != '_' && letter != '-' && letter != ' ') {
            letters += letter;
        }
    }
    return letters;
}

/// Letters added, dropped, changed, or swapped with a neighbour.
int editDistance(std::string_view a, std::string_view b) {
    std::vector<int> older(b.size() + 1);
    std::vector<int> last(b.size() + 1);
    std::vector<int> row(b.size() + 1);
    std::ranges::iota(last, 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        row[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const int change = a[i - 1] == b[j - 1] ? 0 : 1;
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
        older.swap(last);
        last.swap(row);
    }
    return last.back();
}

} // namespace

bool looksLike(std::string_view a, std::string_view b) {
    constexpr std::size_t shortestWord = 3;
    constexpr std::size_t longWord = 8;
    constexpr std::size_t longestWord = 64;
    const std::string first = bareLetters(a);
    const std::string second = bareLetters(b);
    if (first == second) {
        return a != b;
    }
    const std::size_t shorter = std::min(first.size(), second.size());
    const std::size_t longer = std::max(first.size(), second.size());
    const int slips = shorter >= longWord ? 2 : 1;
    return shorter >= shortestWord && longer <= longestWord &&
           std::cmp_less_equal(longer - shorter, slips) && editDistance(first, second) <= slips;
}

bool nameLooksLike(std::string_view a, std::string_view b) {
    const auto stem = [](std::string_view name) {
        if (name.size() > 2 && std::string_view("-_ ").contains(name[name.size() - 2])) {
            return name.substr(0, name.size() - 2);
        }
        return name.substr(0, name.find_last_not_of("0123456789") + 1);
    };
    return stem(a) != stem(b) && looksLike(a, b);
}

} // namespace dungeon
