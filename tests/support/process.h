#pragma once

#include <QProcess>

namespace support {

/// Starts by `fork`, as ThreadSanitizer cannot follow the `clone` that Qt uses otherwise.
class Process : public QProcess {
public:
    Process() {
        setChildProcessModifier([] {});
    }
};

} // namespace support
