include(games/games.cmake)

# The library: zugzwang::zugzwang.

find_package(TBB 2021 REQUIRED)
# Only Highway's headers are used; engine/bits/vector_target.hpp says why.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
add_library(zugzwang_highway INTERFACE)
target_include_directories(zugzwang_highway SYSTEM INTERFACE ${HIGHWAY_INCLUDE_DIR})
# The kernels keep vectors in arrays, which the scalable targets do not allow.
target_compile_definitions(zugzwang_highway INTERFACE
  HWY_DISABLE_PCLMUL_AES HWY_DISABLE_F16C
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

# Only xxHash's header is used. Only a program that saves or opens a table needs zstd.
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
add_library(zugzwang::zstd UNKNOWN IMPORTED GLOBAL)
set_target_properties(zugzwang::zstd PROPERTIES
  IMPORTED_LOCATION ${ZSTD_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${ZSTD_INCLUDE_DIR})

find_path(NAUTY_INCLUDE_DIR nausparse.h PATH_SUFFIXES nauty REQUIRED)
find_path(NAUTY_CONFIG_DIR nauty.h PATH_SUFFIXES nauty REQUIRED)

zugzwang_layer(engine/core USES ${CMAKE_DL_LIBS})
zugzwang_layer(engine/system BELOW core USES TBB::tbb)
zugzwang_layer(engine/bits BELOW core highway)
zugzwang_layer(engine/pursuit BELOW bits system)
zugzwang_layer(engine/teams BELOW bits system)
target_include_directories(zugzwang_teams SYSTEM PRIVATE ${NAUTY_INCLUDE_DIR} ${NAUTY_CONFIG_DIR})
zugzwang_load_late(teams nauty "cops are solved without symmetry")
zugzwang_layer(engine/general BELOW system)
# g++ takes each file of a layer for a header, in which a member of a private type is a fault.
target_compile_options(zugzwang_general PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
zugzwang_layer(engine/records BELOW system)
target_include_directories(zugzwang_records SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
zugzwang_layer(engine/tables BELOW records USES zugzwang::zstd)
zugzwang_layer(engine/shards BELOW records)
zugzwang_layer(games NAME rules SOURCES ${game_rules} BELOW core)
zugzwang_layer(games NAME solvers SOURCES ${game_solvers} BELOW rules pursuit teams general shards)

set(library_layers core system bits pursuit teams general records tables shards rules solvers)
foreach(layer ${library_layers})
  # The library must run on a thread with a small stack. A sanitizer pads every frame.
  target_compile_options(zugzwang_${layer} PRIVATE $<$<CONFIG:Release>:-Wframe-larger-than=12288>)
endforeach()
zugzwang_archive(zugzwang ${library_layers})
add_library(zugzwang::zugzwang ALIAS zugzwang)
target_compile_features(zugzwang PUBLIC cxx_std_20)
target_include_directories(zugzwang PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(zugzwang PRIVATE TBB::tbb zugzwang::zstd ${CMAKE_DL_LIBS})

# A game as a program: zugzwang::program. A project that wants only the library may lack its needs.

if(ZUGZWANG_BUILD_PROGRAM)
  set(required REQUIRED)
endif()
find_package(Threads REQUIRED)
find_package(fmt 9 QUIET ${required})
find_package(nlohmann_json 3.11 QUIET ${required})
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp ${required})
find_path(EDIT_INCLUDE_DIR editline/readline.h ${required})
find_library(EDIT_LIBRARY edit ${required})
if(NOT (fmt_FOUND AND nlohmann_json_FOUND AND UTFCPP_INCLUDE_DIR AND EDIT_INCLUDE_DIR))
  message(STATUS "zugzwang::program is left out: it needs fmt, nlohmann-json, utfcpp and libedit")
  return()
endif()
add_library(zugzwang::edit UNKNOWN IMPORTED GLOBAL)
set_target_properties(zugzwang::edit PROPERTIES
  IMPORTED_LOCATION ${EDIT_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${EDIT_INCLUDE_DIR})

zugzwang_layer(kit/text BELOW core USES fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(zugzwang_text SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
zugzwang_layer(kit/explain BELOW text)
zugzwang_embed_folder(zugzwang_explain explain page html css js)
zugzwang_layer(kit/command BELOW explain tables shards USES Threads::Threads)
target_compile_definitions(zugzwang_command PRIVATE ZUGZWANG_VERSION="${PROJECT_VERSION}")
zugzwang_layer(kit/verbs NAME common_verbs BELOW command USES zugzwang::edit
  SOURCES solve.cpp explain.cpp play.cpp proofs.cpp tabulate.cpp verify_table.cpp)
zugzwang_layer(cli NAME run_program SOURCES run_program.cpp BELOW common_verbs)
zugzwang_layer(kit/stress BELOW command)
zugzwang_embed_folder(zugzwang_stress stress drivers)
zugzwang_layer(kit/problem BELOW stress general)
zugzwang_layer(kit/guess BELOW problem)
zugzwang_layer(kit/verbs NAME problem_verbs BELOW common_verbs guess
  SOURCES stress.cpp generate.cpp cases.cpp suite_files.cpp tested.cpp pattern.cpp guess.cpp)
zugzwang_layer(cli NAME run_problem SOURCES run_problem.cpp BELOW problem_verbs)

# zugzwang::program and zugzwang::mpi differ in one file: how they find the other ranks.
function(zugzwang_program_library name launch)
  zugzwang_layer(cli NAME ${launch} SOURCES launch_${launch}.cpp BELOW command USES ${ARGN})
  zugzwang_archive(zugzwang-${name} text explain command common_verbs run_program ${launch}
                   stress problem guess problem_verbs run_problem)
  add_library(zugzwang::${name} ALIAS zugzwang-${name})
  set_target_properties(zugzwang-${name} PROPERTIES EXPORT_NAME ${name})
  target_link_libraries(zugzwang-${name} PUBLIC zugzwang PRIVATE fmt::fmt zugzwang::edit TBB::tbb ${ARGN})
  if(NOT ZUGZWANG_BUILD_PROGRAM AND NOT ZUGZWANG_INSTALL)
    set_target_properties(zugzwang-${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

zugzwang_program_library(program alone)
set(MPI_CXX_SKIP_MPICXX ON CACHE BOOL "Leave out the C++ bindings of MPI")
find_package(MPI QUIET COMPONENTS CXX)
if(MPI_CXX_FOUND)
  zugzwang_program_library(mpi mpi MPI::MPI_CXX)
else()
  message(STATUS "zugzwang::mpi is left out: it needs MPI")
endif()

if(NOT ZUGZWANG_BUILD_PROGRAM)
  return()
endif()

# The commands: zugzwang, and zugzwang-verify, which links no solver.

find_package(PkgConfig REQUIRED)
pkg_check_modules(cgraph REQUIRED libcgraph)
pkg_check_modules(gvc REQUIRED libgvc)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)

zugzwang_layer(kit/formats BELOW text bits USES pugixml::pugixml ZLIB::ZLIB)
target_include_directories(zugzwang_formats SYSTEM PRIVATE ${cgraph_INCLUDE_DIRS})
zugzwang_load_late(formats cgraph "DOT cannot be read")
zugzwang_layer(kit/certificate BELOW text)
zugzwang_layer(kit/census BELOW formats system)
zugzwang_layer(kit/verbs BELOW problem_verbs certificate census
  SOURCES certify.cpp verify_certificate.cpp problems.cpp census.cpp filter.cpp graph_input.cpp)
zugzwang_layer(games NAME words SOURCES ${game_words} BELOW rules certificate formats)
zugzwang_layer(games NAME pictures SOURCES ${game_pictures} BELOW words explain)
target_include_directories(zugzwang_pictures SYSTEM PRIVATE ${gvc_INCLUDE_DIRS})
zugzwang_load_late(pictures gvc "graphs cannot be drawn")
zugzwang_layer(games NAME entries SOURCES ${game_entries} BELOW pictures solvers verbs)

# These have no hot loop, and take a sixth less time to compile than at -O3.
set(cold_layers explain command common_verbs run_program stress problem problem_verbs run_problem
                verbs pictures entries)
foreach(layer ${cold_layers})
  target_compile_options(zugzwang_${layer} PRIVATE $<$<CONFIG:Release>:-O2>)
endforeach()
# Reading the libraries' headers once saves a second a file. It would hide an include that one lacks.
if(ZUGZWANG_UNITY_BUILD)
  list(POP_FRONT cold_layers lowest)
  target_precompile_headers(zugzwang_${lowest} PRIVATE <fmt/format.h> <algorithm> <chrono> <filesystem>
    <functional> <map> <memory> <mutex> <ranges> <set> <stop_token> <unordered_map> <variant>)
  foreach(layer ${cold_layers})
    target_precompile_headers(zugzwang_${layer} REUSE_FROM zugzwang_${lowest})
  endforeach()
endif()

add_executable(zugzwang_program cli/main.cpp)
zugzwang_warnings(zugzwang_program)
set_target_properties(zugzwang_program PROPERTIES OUTPUT_NAME zugzwang)
target_link_libraries(zugzwang_program PRIVATE zugzwang_entries)
# The manual links programs with these after only scripts/run.
add_dependencies(zugzwang_program zugzwang zugzwang-program)
if(TARGET zugzwang-mpi)
  add_dependencies(zugzwang_program zugzwang-mpi)
endif()

add_executable(zugzwang-verify cli/verify_main.cpp)
zugzwang_warnings(zugzwang-verify)
target_link_libraries(zugzwang-verify PRIVATE zugzwang_words)
