# Installs this build, then builds and runs a project that knows nothing but the prefix.
set(prefix "${CMAKE_CURRENT_BINARY_DIR}/prefix")
set(project "${CMAKE_CURRENT_BINARY_DIR}/project")
get_directory_property(link_options LINK_OPTIONS)
list(JOIN link_options " " link_flags)

add_test(NAME "package: clear" COMMAND "${CMAKE_COMMAND}" -E rm -rf "${prefix}" "${project}")
add_test(NAME "package: install"
  COMMAND "${CMAKE_COMMAND}" --install "${CMAKE_BINARY_DIR}" --prefix "${prefix}")
add_test(NAME "package: an outside project finds it and solves a map"
  COMMAND "${CMAKE_CTEST_COMMAND}"
    --build-and-test "${CMAKE_CURRENT_SOURCE_DIR}/cmake-project" "${project}"
    --build-generator "${CMAKE_GENERATOR}" --build-makeprogram "${CMAKE_MAKE_PROGRAM}"
    --build-options "-DCMAKE_PREFIX_PATH=${prefix}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
      "-DCMAKE_EXE_LINKER_FLAGS=${link_flags}"
    --test-command outsider)

set_tests_properties("package: clear" PROPERTIES FIXTURES_SETUP cleared)
set_tests_properties("package: install" PROPERTIES FIXTURES_REQUIRED cleared FIXTURES_SETUP installed)
set_tests_properties("package: an outside project finds it and solves a map" PROPERTIES
  FIXTURES_REQUIRED installed PASS_REGULAR_EXPRESSION "mirrors: 1\n")
