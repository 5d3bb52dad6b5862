# Puts the files of problems/ into the library, with toml++ to read them.

find_path(TOMLPLUSPLUS_HEADERS toml++/impl/preprocessor.h NO_CMAKE_FIND_ROOT_PATH)
if(NOT TOMLPLUSPLUS_HEADERS)
  include(FetchContent)
  FetchContent_Declare(tomlplusplus GIT_REPOSITORY https://github.com/marzer/tomlplusplus.git
    GIT_TAG v3.3.0 GIT_SHALLOW ON GIT_SUBMODULES "" SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(tomlplusplus)
  set(TOMLPLUSPLUS_HEADERS "${tomlplusplus_SOURCE_DIR}/include")
endif()
# A copy, since the folder that it is in may hold this machine's headers, which are not WebAssembly's.
file(COPY "${TOMLPLUSPLUS_HEADERS}/toml++" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/include")
target_include_directories(flipbeam SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")

file(GLOB problem_files CONFIGURE_DEPENDS problems/*.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${problem_files})
set(rows "")
foreach(path IN LISTS problem_files)
  cmake_path(GET path STEM name)
  file(READ "${path}" text)
  # The opening comment would only add to the page's size. Its lines stay, so errors count rightly.
  if(text MATCHES "^(#[^\n]*\n)+")
    set(comment "${CMAKE_MATCH_0}")
    string(REGEX REPLACE "[^\n]" "" blank_lines "${comment}")
    string(REPLACE "${comment}" "${blank_lines}" text "${text}")
  endif()
  string(APPEND rows "{\"${name}\", R\"toml(${text})toml\"},\n")
endforeach()
file(CONFIGURE OUTPUT embedded_files.cpp @ONLY CONTENT [[
#include "flipbeam/catalogue/embedded_files.hpp"

#include <array>

std::span<const flipbeam::EmbeddedFile> flipbeam::embedded_files() {
  static constexpr auto files = std::to_array<EmbeddedFile>({@rows@});
  return files;
}
]])
target_sources(flipbeam PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp")
