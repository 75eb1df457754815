#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace dungeon::cli {

enum class Stream : std::uint8_t { Output, Error };

bool isTerminal(Stream stream);

/// The text with its control characters spelt out, so that a name cannot steer the terminal.
std::string printable(std::string_view text);

/// Colours text for a terminal, unless NO_COLOR is set; anywhere, if CLICOLOR_FORCE is.
class Ink {
public:
    enum class Style : std::uint8_t { Bold = 1, Dim = 2, Red = 31, Green = 32, Yellow = 33 };

    explicit Ink(Stream stream);

    /// Also makes the text `printable`.
    std::string operator()(Style style, std::string_view text) const;

private:
    bool m_coloured;
};

/// One line on standard error, after "error:" or "warning:".
void printError(std::string_view message);
void printWarning(std::string_view message);

/// A bar on standard error, if that is a terminal and the work takes more than a moment.
class ProgressBar {
public:
    /// `unit` is what is counted: "seeds".
    ProgressBar(std::int64_t total, std::string unit);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    /// Cheap enough to call for every item.
    void update(std::int64_t done);
    /// Makes way for other output. A later update brings the bar back.
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    std::int64_t m_total;
    std::string m_unit;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_nextDraw;
    bool m_shown = false;
};

} // namespace dungeon::cli
