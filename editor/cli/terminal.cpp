#include "cli/terminal.h"

#include <QByteArray>

#include <format>
#include <iostream>

// Neither Qt nor the standard library can tell a terminal from a pipe.
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace dungeon::cli {

using namespace std::chrono_literals;

bool isTerminal(Stream stream) {
    return isatty(stream == Stream::Output ? 1 : 2) != 0 && qgetenv("TERM") != "dumb";
}

std::string printable(std::string_view text) {
    std::string shown;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto code = static_cast<unsigned char>(text[at]);
        const auto next = static_cast<unsigned char>(at + 1 < text.size() ? text[at + 1] : 0);
        if (code < 0x20 || code == 0x7f) {
            shown += std::format("\\x{:02x}", code);
        } else if (code == 0xc2 && next >= 0x80 && next < 0xa0) { // The C1 controls, in UTF-8.
            shown += std::format("\\u{:04x}", next);
            ++at;
        } else {
            shown += text[at];
        }
    }
    return shown;
}

Ink::Ink(Stream stream)
    : m_coloured(qEnvironmentVariableIsEmpty("NO_COLOR") &&
                 (isTerminal(stream) || qEnvironmentVariableIntValue("CLICOLOR_FORCE") != 0)) {}

std::string Ink::operator()(Style style, std::string_view text) const {
    if (!m_coloured) {
        return printable(text);
    }
    return "\x1b[" + std::to_string(static_cast<int>(style)) + "m" + printable(text) + "\x1b[0m";
}

void printError(std::string_view message) {
    std::cerr << Ink(Stream::Error)(Ink::Style::Red, "error: ") + printable(message) + '\n';
}

void printWarning(std::string_view message) {
    std::cerr << Ink(Stream::Error)(Ink::Style::Yellow, "warning: ") + printable(message) + '\n';
}

ProgressBar::ProgressBar(std::int64_t total, std::string unit)
    : m_total(total), m_unit(std::move(unit)),
      m_nextDraw(isTerminal(Stream::Error) ? m_start + 250ms : Clock::time_point::max()) {}

void ProgressBar::update(std::int64_t done) {
    const Clock::time_point now = Clock::now();
    if (now < m_nextDraw || done <= 0) {
        return;
    }
    m_nextDraw = now + 100ms;
    constexpr int width = 30;
    const double share = std::min(1.0, static_cast<double>(done) / static_cast<double>(m_total));
    const auto filled = static_cast<int>(share * width);
    const double left = std::chrono::duration<double>(now - m_start).count() * (1 - share) / share;
    std::cerr << "\r[" + std::string(filled, '#') + std::string(width - filled, '-') + "] " +
                     std::to_string(done) + " of " + std::to_string(m_total) + " " + m_unit + ", " +
                     std::to_string(static_cast<std::int64_t>(left) + 1) + " s left\x1b[K";
    m_shown = true;
}

void ProgressBar::clear() {
    if (m_shown) {
        std::cerr << "\r\x1b[K";
        m_shown = false;
    }
}

} // namespace dungeon::cli
