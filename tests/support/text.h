#pragma once

#include <QString>

#include <string>
#include <vector>

namespace support {

/// One string for `QCOMPARE` to print, where a list would only be said to differ.
inline QString lines(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) {
        text += item + '\n';
    }
    return QString::fromStdString(text);
}

} // namespace support
