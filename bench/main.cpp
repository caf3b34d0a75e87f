#include "bench/startup.h"
#include "bench/subjects.h"
#include "ui/toolkit/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    holm::ui::applyTheme(holm::ui::Theme::Light);
    if (argc > 1 && std::string_view(argv[1]) == holm::bench::kWindowOption)
        return holm::bench::reportStartUp(QCoreApplication::arguments().mid(2));
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
