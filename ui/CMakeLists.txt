# Pictures of cities. No widgets, so that the command line can draw them too.
holm_sources(render_sources ${CMAKE_CURRENT_SOURCE_DIR}/render)
add_library(holm_render STATIC ${render_sources})
holm_unite(holm_render)
target_link_libraries(holm_render PUBLIC holm_core Qt6::Gui Qt6::Svg)
target_precompile_headers(holm_render PRIVATE
  ${HOLM_STANDARD_HEADERS} <QCoreApplication> <QPainter> <QPainterPath>)
holm_resources(holm_render icons)

holm_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM sources ${render_sources})
add_library(holm_ui STATIC ${sources})
holm_unite(holm_ui)
set_target_properties(holm_ui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(holm_ui PUBLIC holm_render Qt6::Widgets Qt6::Charts)
target_precompile_headers(holm_ui PRIVATE ${HOLM_STANDARD_HEADERS} <QtWidgets>)

# The manual, for the Help window.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
file(GLOB front_pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/LICENSE
  ${PROJECT_SOURCE_DIR}/fuzz/*.md)
qt_add_resources(holm_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${front_pages})
