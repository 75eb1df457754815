#include "audit/finding_examples.h"
#include "audit/sketch.h"
#include "support/suite.h"

#include <dungeon/io.h>
#include <dungeon/solve.h>

#include <QRegularExpression>

using namespace dungeon;
using namespace sketch;

/// docs/findings.md says what the audit says.
class FindingsPageTest : public QObject {
    Q_OBJECT

    static QString source(const std::string& path) {
        return QString::fromStdString(readFile(PROJECT_SOURCE_DIR "/" + path, 1'000'000));
    }

private slots:
    void quotesEachExampleAndItsCureWorks() {
        const std::string page = source("docs/findings.md").remove("\n>").toStdString();
        QStringList misquoted;
        for (const FindingExample& example : findingExamples()) {
            const std::vector<Finding> findings = audit(example.faulty.library);
            const auto finding = std::ranges::find(findings, example.code, &Finding::code);
            QVERIFY2(finding != findings.end(), std::string(example.picture).c_str());
            QCOMPARE(summary(example.mended.library), "");
            if (!example.mended.library.recipes.empty()) {
                QVERIFY(
                    Solver(Plan(std::make_shared<Library>(example.mended.library), 0)).solve(1));
            }
            const std::string picture = "images/findings/" + std::string(example.picture) + ".png";
            if (!page.contains("(" + picture + ")\n " + finding->message)) {
                misquoted += QString::fromStdString(picture + ": " + finding->message);
            }
        }
        QVERIFY2(misquoted.empty(), qPrintable(misquoted.join('\n')));
    }

    void hasEveryCode() {
        const QString page = source("docs/findings.md");
        auto codes = QRegularExpression("string_view \\w+ = \"(.+)\";")
                         .globalMatch(source("libdungeon/include/dungeon/finding.h"));
        QVERIFY(codes.hasNext());
        while (codes.hasNext()) {
            const QString code = codes.next().captured(1);
            QVERIFY2(page.contains("\n### " + code + "\n"), qPrintable(code));
        }
    }
};

TEST_SUITE(FindingsPageTest, QCoreApplication);
#include "findings_page_test.moc"
