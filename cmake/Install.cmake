# `cmake --install`, and the Debian package that `cpack` makes of it.

include(GNUInstallDirs)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/holm)

install(TARGETS holm holm-cli BUNDLE DESTINATION . RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(APPLE OR NOT UNIX)
  return()
endif()

set(data ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES ${desktop}/holm.desktop DESTINATION ${data}/applications)
install(FILES ${desktop}/example.holm.Holm.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${desktop}/holm.xml DESTINATION ${data}/mime/packages)
install(FILES ${desktop}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES resources/icons/holm.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES resources/icons/holm.svg DESTINATION ${data}/icons/hicolor/scalable/mimetypes
  RENAME application-x-holm.svg)

foreach(program holm holm-cli)
  set(page ${PROJECT_BINARY_DIR}/man/${program}.6)
  configure_file(${desktop}/${program}.6.in ${page} @ONLY)
  file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip)
  install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME holm)
# The format insists on an address. The project has none, so this one is in a reserved domain.
set(CPACK_PACKAGE_CONTACT "The Holm project <holm@holm.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "city editor and simulator")
set(CPACK_PACKAGE_DESCRIPTION
"Shape an island, paint zones and watch the city grow. Overlays, charts and an
inspector explain why it thrives or stalls. Holm has two sets of rules,
scenarios, a terrain editor and a command line for scripts and forecasts.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt and the desktop load at run time, which the linker cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "micropolis-data, fonts-noto-cjk")
include(CPack)
