# libFuzzer comes with Clang, though not with Apple's.
if(NOT FLIPBEAM_SANITIZE OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  return()
endif()

# The fuzzers share the tests' library, so it has coverage counters.
target_compile_options(flipbeam PRIVATE
  -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls)

foreach(target text link rules pattern)
  add_executable(flipbeam-fuzz-${target} ${target}.cpp)
  target_link_libraries(flipbeam-fuzz-${target} PRIVATE flipbeam::flipbeam)
  target_link_options(flipbeam-fuzz-${target} PRIVATE -fsanitize=fuzzer)
endforeach()
