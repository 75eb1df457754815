#pragma once

#include <QStringList>

namespace ldtk_tests {

/// What LDtk 1.5.3 would throw at, drop or change when it opens this project, and where the keys
/// that games read disagree with those that the editor reads.
QStringList loaderFaults(const QString& file);

} // namespace ldtk_tests
