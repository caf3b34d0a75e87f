# libFuzzer targets for the readers. They need Clang: see README.md.
foreach(reader IN ITEMS holm cbor cty script)
  add_executable(fuzz-${reader} ${reader}_fuzzer.cpp exercise.cpp)
  target_link_libraries(fuzz-${reader} PRIVATE holm_render)
  target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
  list(APPEND fuzzers fuzz-${reader})
endforeach()
add_custom_target(fuzzers DEPENDS ${fuzzers} holm-cli)
