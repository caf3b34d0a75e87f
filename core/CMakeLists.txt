# The model. It links neither Qt Gui nor Qt Widgets, so it cannot come to depend on a window.
holm_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(holm_core STATIC ${sources})
holm_unite(holm_core)
# Hidden, so that the compiler may inline the rules into each other although Qt asks for -fPIC.
set_target_properties(holm_core PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_link_libraries(holm_core PUBLIC holm_options Qt6::Core PRIVATE PkgConfig::ZSTD)
target_precompile_headers(holm_core PRIVATE ${HOLM_STANDARD_HEADERS} <QCoreApplication> <QLocale>)
holm_resources(holm_core cities)
holm_resources(holm_core scenarios)
include(${PROJECT_SOURCE_DIR}/cmake/Translations.cmake)
