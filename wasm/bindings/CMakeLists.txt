file(GLOB shared CONFIGURE_DEPENDS *.cpp)
file(GLOB checking CONFIGURE_DEPENDS checking/*.cpp)

add_library(bindings OBJECT ${shared})
target_include_directories(bindings PUBLIC .)
target_link_libraries(bindings PUBLIC flipbeam::flipbeam embind
  "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/no-wide-strings.js")
target_compile_options(bindings PUBLIC -Oz)

# The facade hands over a compiled module, so that the page compiles once for all its workers.
# With no dynamic execution the page can carry a strict content security policy.
# The fast paths keep their own -O2 through the link. Binaryen is kept from inlining large functions,
# since a loop inside a huge one loses its registers.
# With exports.js the names of imports and exports stay whole, so one script starts either module.
target_link_options(bindings PUBLIC
  -Oz -flto -fno-exceptions -fno-rtti -msimd128 -sMALLOC=emmalloc -Wl,-mllvm,-unroll-runtime=false
  -Wl,--wrap=siprintf -sTEXTDECODER=2
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=200
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -lexports.js)

# The page has a size budget, so its own module leaves out what only a running program needs.
add_executable(page-core $<TARGET_OBJECTS:bindings>)
add_executable(core ${checking})
target_link_libraries(page-core PRIVATE bindings)
target_link_libraries(core PRIVATE bindings)
target_link_options(core PRIVATE --emit-tsd=core.d.ts)
set_target_properties(bindings core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_target_properties(page-core core PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")

# In the order of their names, like functions lie together and pack better. Then the names go.
target_link_options(page-core PRIVATE --profiling-funcs)
add_custom_command(TARGET page-core POST_BUILD VERBATIM WORKING_DIRECTORY "${CMAKE_BINARY_DIR}"
  COMMAND node "${PROJECT_SOURCE_DIR}/node_modules/binaryen/bin/wasm-opt" page-core.wasm
    --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int --reorder-functions-by-name
    --coalesce-locals-learning --reorder-locals --generate-stack-ir --optimize-stack-ir -o page-core.wasm)

set_target_properties(core PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/add-catalogue.mjs")
add_custom_command(TARGET core POST_BUILD VERBATIM
  COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/add-catalogue.mjs" "${CMAKE_BINARY_DIR}")

# The library runs no programs either, and bundlers warn of a large one.
add_custom_target(library-core ALL WORKING_DIRECTORY "${CMAKE_BINARY_DIR}"
  COMMAND "${CMAKE_COMMAND}" -E cat page-core.wasm catalogue.section > library-core.wasm)
add_dependencies(library-core core page-core)
