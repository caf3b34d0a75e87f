find_package(benchmark REQUIRED)

# It drives the real window with the tests' own mouse.
holm_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(holm-bench ${sources})
target_link_libraries(holm-bench PRIVATE holm_ui_test_support benchmark::benchmark)
target_precompile_headers(holm-bench PRIVATE ${HOLM_STANDARD_HEADERS} <QTest> <QtWidgets>)
add_dependencies(holm-bench holm holm-cli)
