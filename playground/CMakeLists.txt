# The playground: the command's own sources as WebAssembly, and the site around them.
# scripts/playground fetches the other projects' code into this build's folder.

enable_language(C)
include(${PROJECT_SOURCE_DIR}/src/games/games.cmake)
include(libraries.cmake)

set(src ${PROJECT_SOURCE_DIR}/src)
set(site ${PROJECT_BINARY_DIR}/site)
set(modules ${PROJECT_BINARY_DIR}/node_modules)

# take_sources(VARIABLE patterns...): moves those from the list `sources` to the variable.
macro(take_sources variable)
  string(JOIN | pattern ${ARGN})
  set(${variable} ${sources})
  list(FILTER ${variable} INCLUDE REGEX "^(${pattern})[.]cpp$")
  list(FILTER sources EXCLUDE REGEX "^(${pattern})[.]cpp$")
endmacro()

# add_sources(TARGET files...): the engine, the kit and each game are joined into one file, as for the linter.
function(add_sources target)
  foreach(source ${ARGN})
    target_sources(${target} PRIVATE ${src}/${source})
    string(REGEX MATCH "^(games/)?[^/]+" group ${source})
    zugzwang_join(${src}/${source} ${group})
  endforeach()
endfunction()

# playground_target(TARGET [options...])
function(playground_target target)
  zugzwang_warnings(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_compile_options(${target} PRIVATE ${ARGN})
  target_compile_definitions(${target} PRIVATE ZUGZWANG_VERSION="${PROJECT_VERSION}" ZUGZWANG_CGRAPH_LIBRARY="")
  target_include_directories(${target} PRIVATE ${src} ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${target} PRIVATE libraries)
endfunction()

# pad_try_blocks(TARGET file): the script says why.
function(pad_try_blocks target file)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pad_try_blocks.sh)
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${script})
  add_custom_command(TARGET ${target} POST_BUILD COMMAND ${script} ${file} VERBATIM)
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${src} ${src}/*.cpp)
take_sources(for_python
  cli/run_problem engine/records/.* engine/system/time_limit kit/problem/case_order kit/problem/pattern.* kit/guess/.*
  "kit/verbs/(generate|guess|pattern|proofs|suite_files)")
take_sources(left_out
  # These depend on the system, and have twins in system/ or python/.
  engine/core/address_space engine/core/allowance engine/core/late_library engine/core/zeroed_array
  engine/shards/.* engine/system/workers_tbb engine/teams/automorphisms games/common/graphviz_layout
  kit/command/message kit/problem/problem_copies kit/stress/process kit/stress/tools kit/text/decimal kit/verbs/play
  # These have no use in a browser.
  cli/.* engine/tables/.* kit/command/search_options kit/command/tables kit/command/checkpoint
  kit/stress/family_memory kit/stress/keeper "kit/verbs/(census|certify|filter|problems|tabulate|verify_.*)")
foreach(list game_rules game_solvers game_entries)
  list(TRANSFORM ${list} REPLACE "(.*)[.]cpp" "games/\\1")
endforeach()
take_sources(of_solvers engine/.* ${game_rules} ${game_solvers})
take_sources(of_entries ${game_entries})

# The solvers are built for speed, and the rest for a short download. The engine and the Python module share both.
add_library(solvers OBJECT)
add_sources(solvers ${of_solvers})
playground_target(solvers)

file(GLOB twins CONFIGURE_DEPENDS system/*.cpp)
set_source_files_properties(${twins} PROPERTIES UNITY_GROUP twins)
add_library(kit OBJECT ${twins})
add_sources(kit ${sources})
playground_target(kit -Os)
zugzwang_embed_folder(kit explain page html css js)
zugzwang_embed_folder(kit stress drivers)

add_executable(engine engine/main.cpp engine/imports.cpp)
add_sources(engine ${of_entries})
playground_target(engine -Os)
target_link_libraries(engine PRIVATE solvers kit)
set(imports ${CMAKE_CURRENT_SOURCE_DIR}/engine/imports.js)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${site} LINK_DEPENDS ${imports})
# A higher level runs wasm-opt, which takes longer than it is worth.
target_link_options(engine PRIVATE -O1 -Wl,--strip-all -sASSERTIONS=0 --js-library=${imports}
  -sEXPORT_ES6 -sENVIRONMENT=worker -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB)
pad_try_blocks(engine ${site}/engine.wasm)

add_subdirectory(python)
include(site.cmake)
include(notices.cmake)
