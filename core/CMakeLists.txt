# Globbed, so that a new puzzle's folder needs no line here.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS flipbeam/*.cpp)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS flipbeam/*.hpp)

add_library(flipbeam STATIC ${sources})
add_library(flipbeam::flipbeam ALIAS flipbeam)
target_sources(flipbeam PUBLIC FILE_SET HEADERS FILES ${headers})
target_compile_features(flipbeam PUBLIC cxx_std_23)

if(EMSCRIPTEN)
  # The page has a size budget, and nothing in these is hot.
    list(FILTER sources INCLUDE REGEX "flipbeam/[a-z/]*(lab/|format/|play|worst_cases|rig)[^.]*\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "format/(clean_text|wall_coder|write_map)\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Os)
else()
  add_executable(flipbeam-judge examples/judge.cpp)
  target_link_libraries(flipbeam-judge PRIVATE flipbeam::flipbeam)
  include(install.cmake)
endif()
