#pragma once

#include <QCoreApplication>
#include <QTest>

#include <filesystem>
#include <map>
#include <string>

namespace support {

using SuiteRunner = int (*)(int argc, char** argv);

/// The suites linked into this program, by the name of their source file.
std::map<std::string, SuiteRunner>& suites();

template <class Suite, class Application>
bool addSuite(const char* sourceFile) {
    suites()[std::filesystem::path(sourceFile).stem().string()] = [](int argc, char** argv) {
        const Application application(argc, argv);
        Suite suite;
        return QTest::qExec(&suite, argc, argv);
    };
    return true;
}

} // namespace support

/// Stands in for QTEST_MAIN. The application is QApplication for a suite that opens windows.
#define TEST_SUITE(Suite, Application)                                                             \
    [[maybe_unused]] static const bool added##Suite =                                              \
        support::addSuite<Suite, Application>(__FILE__)
