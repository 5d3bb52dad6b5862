# libFuzzer comes with Clang, though not with Apple's.
if(NOT FLIPBEAM_SANITIZE OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  return()
endif()

# The fuzzers share the tests' library, with coverage counters in the code that reads input.
file(GLOB readers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/core/flipbeam/format/*.cpp")
set_property(SOURCE ${readers} TARGET_DIRECTORY flipbeam APPEND PROPERTY COMPILE_OPTIONS
  -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth)

foreach(target text link)
  add_executable(flipbeam-fuzz-${target} ${target}.cpp)
  target_link_libraries(flipbeam-fuzz-${target} PRIVATE flipbeam::flipbeam)
  target_link_options(flipbeam-fuzz-${target} PRIVATE -fsanitize=fuzzer)
endforeach()
