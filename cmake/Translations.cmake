# Compiles translations/*.ts into holm_core, as :/i18n/holm_LANGUAGE.qm.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
set(compiled_catalogues)
foreach(catalogue IN LISTS catalogues)
  get_filename_component(name ${catalogue} NAME_WE)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
    COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled})
  list(APPEND compiled_catalogues ${compiled})
endforeach()
qt_add_resources(holm_core i18n PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})

add_custom_target(update_translations VERBATIM
  COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DFOLDER=${PROJECT_SOURCE_DIR}/translations
          -P ${CMAKE_CURRENT_LIST_DIR}/UpdateTranslations.cmake)
