# What all of Holm's targets share.

add_library(holm_options INTERFACE)
target_include_directories(holm_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(holm_options INTERFACE
  QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII HOLM_VERSION="${PROJECT_VERSION}")
if(MSVC)
  target_compile_options(holm_options INTERFACE /W4 /utf-8 $<$<BOOL:${HOLM_WERROR}>:/WX>)
else()
  # Fused multiply-adds would give a city another future on another processor.
  target_compile_options(holm_options INTERFACE
    -Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers -ffp-contract=off
    $<$<BOOL:${HOLM_WERROR}>:-Werror>)
endif()

set(HOLM_STANDARD_HEADERS
  <algorithm> <array> <cmath> <functional> <memory> <optional> <span> <vector>)

# Sets OUT to every source and header below the given folders.
function(holm_sources OUT)
  set(patterns)
  foreach(folder IN LISTS ARGN)
    list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
  endforeach()
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  set(${OUT} ${files} PARENT_SCOPE)
endfunction()

# Compiles resources/FOLDER into TARGET, as :/FOLDER.
function(holm_resources TARGET FOLDER)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${FOLDER}/*)
  qt_add_resources(${TARGET} ${FOLDER} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()

# Compiles each folder of TARGET as one unit, which takes a third of the time. So the file-local
# names of a folder must differ. scripts/lint still compiles each file alone.
function(holm_unite TARGET)
  get_target_property(sources ${TARGET} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${TARGET} PROPERTIES UNITY_BUILD ${HOLM_UNITY} UNITY_BUILD_MODE GROUP)
  # GCC takes a source that a unit includes for a header, where this warning would be right.
  target_compile_options(${TARGET} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()
