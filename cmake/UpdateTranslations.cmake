# A script: brings the catalogues in FOLDER up to date with the sources, using the program LUPDATE.
set(root ${CMAKE_CURRENT_LIST_DIR}/..)
set(lupdate ${LUPDATE} -silent -locations none -no-obsolete -disable-heuristic similartext
  -disable-heuristic number -tr-function-alias tr+=mark -extensions cpp,h -I ${root} ${root}/app ${root}/core ${root}/ui)

# The sources are in English, so its catalogue needs only the plural forms.
set(english ${FOLDER}/holm_en.ts)
file(GLOB others ${FOLDER}/*.ts)
list(REMOVE_ITEM others ${english})
execute_process(COMMAND ${lupdate} -pluralonly -ts ${english} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${lupdate} -ts ${others} COMMAND_ERROR_IS_FATAL ANY)
