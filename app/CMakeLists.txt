add_executable(holm WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(holm PRIVATE holm_ui)

holm_sources(cli_sources ${CMAKE_CURRENT_SOURCE_DIR}/cli)
add_executable(holm-cli ${cli_sources})
holm_unite(holm-cli)
target_link_libraries(holm-cli PRIVATE holm_render)
target_precompile_headers(holm-cli PRIVATE ${HOLM_STANDARD_HEADERS} <QtCore>)
