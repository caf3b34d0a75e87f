find_package(Qt6 REQUIRED COMPONENTS Test)

# Each tests/FOLDER/**/NAME_test.cpp is a program of its own. It links LIBRARY, and the
# helpers in tests/support and tests/FOLDER/support.
function(holm_tests FOLDER LIBRARY)
  set(support holm_${FOLDER}_test_support)
  holm_sources(helpers ${CMAKE_CURRENT_SOURCE_DIR}/support ${CMAKE_CURRENT_SOURCE_DIR}/${FOLDER}/support)
  add_library(${support} STATIC ${helpers})
  target_link_libraries(${support} PUBLIC ${LIBRARY} Qt6::Test)
  target_precompile_headers(${support} PRIVATE ${HOLM_STANDARD_HEADERS} <QTest> ${ARGN})
  set_target_properties(${support} PROPERTIES POSITION_INDEPENDENT_CODE OFF)

  file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${FOLDER}/*_test.cpp)
  foreach(source IN LISTS tests)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
    qt_generate_moc(${source} ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.moc)
    target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.moc)
    target_sources(test_mocs PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.moc)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    if(FOLDER STREQUAL app OR name STREQUAL game_as_script_test)
      add_dependencies(${name} holm holm-cli no_fsync no_threads)
    endif()
  endforeach()
endfunction()

# What clang-tidy needs of the tests, without building them.
add_custom_target(test_mocs)
include_directories(${CMAKE_CURRENT_BINARY_DIR}/moc)
set_source_files_properties(support/paths.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS
  "HOLM_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";HOLM_PROGRAM_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")

# Libraries that tests preload into a program, to make a system call fail.
foreach(name no_fsync no_threads)
  add_library(${name} MODULE app/preload/${name}.cpp)
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endforeach()

holm_tests(core holm_core)
holm_tests(ui holm_ui <QtWidgets>)
holm_tests(app holm_render)

add_executable(holm-screenshots EXCLUDE_FROM_ALL screenshots/main.cpp)
target_link_libraries(holm-screenshots PRIVATE holm_ui_test_support)
target_precompile_headers(holm-screenshots REUSE_FROM holm_ui_test_support)
