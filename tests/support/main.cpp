#include "support/suite.h"

#include <iostream>

std::map<std::string, support::SuiteRunner>& support::suites() {
    static std::map<std::string, SuiteRunner> all;
    return all;
}

int main(int argc, char** argv) {
    const auto suite = support::suites().find(argc > 1 ? argv[1] : "");
    if (suite == support::suites().end()) {
        std::cerr << "Usage: " << argv[0] << " SUITE [Qt Test options]\nSuites:\n";
        for (const auto& [name, runner] : support::suites()) {
            std::cerr << "  " << name << '\n';
        }
        return 2;
    }
    argv[1] = argv[0];
    return suite->second(argc - 1, argv + 1);
}
