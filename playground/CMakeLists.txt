# The playground: the command's own sources as WebAssembly, and the site around them.
# scripts/playground fetches the other projects' code into this build's folder.

enable_language(C)
include(${PROJECT_SOURCE_DIR}/src/games/games.cmake)
include(libraries.cmake)

set(src ${PROJECT_SOURCE_DIR}/src)
set(left_out
  # These depend on the system, and have twins in engine/.
  engine/core/address_space engine/core/allowance engine/core/late_library engine/core/zeroed_array
  engine/shards/.* engine/system/workers_tbb engine/teams/automorphisms games/common/graphviz_layout
  kit/stress/process kit/stress/tools kit/text/decimal
  # These have no use in a browser.
  cli/.* engine/records/.* engine/tables/.* engine/system/time_limit kit/command/search_options kit/command/tables
  kit/command/checkpoint kit/problem/case_order kit/problem/pattern.* kit/guess/.*
  kit/stress/family_memory kit/stress/keeper
  "kit/verbs/(census|certify|filter|generate|guess|pattern|play|problems|proofs|suite_files|tabulate|verify_.*)"
)
list(JOIN left_out | left_out)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${src} ${src}/*.cpp)
list(FILTER sources EXCLUDE REGEX "^(${left_out})[.]cpp$")
file(GLOB twins CONFIGURE_DEPENDS engine/*.cpp)
set_source_files_properties(${twins} PROPERTIES UNITY_GROUP twins)

# The solvers are built for speed, and the rest for a short download. The engine, the kit and each
# game are joined into one file, as for the linter.
add_library(solvers OBJECT)
add_executable(engine ${twins})
target_compile_options(engine PRIVATE -Os)
foreach(source ${sources})
  string(REGEX REPLACE "^games/" "" in_games ${source})
  if(source MATCHES "^engine/" OR in_games IN_LIST game_rules OR in_games IN_LIST game_solvers)
    target_sources(solvers PRIVATE ${src}/${source})
  else()
    target_sources(engine PRIVATE ${src}/${source})
  endif()
  string(REGEX MATCH "^(games/)?[^/]+" group ${source})
  zugzwang_join(${src}/${source} ${group})
endforeach()
foreach(target solvers engine)
  zugzwang_warnings(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PRIVATE ${src} ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${target} PRIVATE libraries)
endforeach()
target_link_libraries(engine PRIVATE solvers)
target_compile_definitions(engine PRIVATE ZUGZWANG_VERSION="${PROJECT_VERSION}" ZUGZWANG_CGRAPH_LIBRARY="")
zugzwang_embed_folder(engine explain page html css js)
zugzwang_embed_folder(engine stress drivers)

set(site ${PROJECT_BINARY_DIR}/site)
set(imports ${CMAKE_CURRENT_SOURCE_DIR}/engine/imports.js)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${site} LINK_DEPENDS ${imports})
# A higher level runs wasm-opt, which takes longer than it is worth.
target_link_options(engine PRIVATE -O1 -Wl,--strip-all -sASSERTIONS=0 --js-library=${imports}
  -sEXPORT_ES6 -sENVIRONMENT=worker -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB)

# copy_to_site(FOLDER files...)
function(copy_to_site folder)
  file(MAKE_DIRECTORY ${site}/${folder})
  foreach(file ${ARGN})
    configure_file(${file} ${site}/${folder}/ COPYONLY)
  endforeach()
endfunction()

file(GLOB pages CONFIGURE_DEPENDS site/*)
set(modules ${PROJECT_BINARY_DIR}/node_modules)
set(python pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip)
list(TRANSFORM python PREPEND ${modules}/pyodide/)
copy_to_site(. ${pages})
copy_to_site(examples ${PROJECT_SOURCE_DIR}/examples/move_limit.js ${PROJECT_SOURCE_DIR}/examples/wrong_greedy.py)
copy_to_site(libraries ${modules}/@viz-js/viz/dist/viz.js ${modules}/lodash/lodash.min.js ${python})
include(notices.cmake)
