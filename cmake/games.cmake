# The built-in games are those whose headers zugzwang.hpp includes. That is the only list of them.
set(list_file ${PROJECT_SOURCE_DIR}/include/zugzwang/zugzwang.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list_file})
file(STRINGS ${list_file} games REGEX "^#include <zugzwang/games/")
list(TRANSFORM games REPLACE ".*/(.*)\\.hpp>.*" "\\1")

file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/games/*.cpp)
foreach(source ${game_sources})
  string(REGEX REPLACE ".*/src/games/([^/]+)/.*" "\\1" game ${source})
  if(NOT game IN_LIST games)
    message(FATAL_ERROR "src/games/${game} needs a line in include/zugzwang/zugzwang.hpp: "
                        "#include <zugzwang/games/${game}.hpp>")
  endif()
  # A file's name says which programs get it.
  cmake_path(GET source STEM name)
  if(name MATCHES "^(rules|solver|words|picture)")
    list(APPEND game_${CMAKE_MATCH_1} ${source})
  else()
    list(APPEND game_entries ${source})
  endif()
endforeach()

# For src/cli: ZUGZWANG_GAMES(EACH) calls the macro EACH with each game's name.
list(TRANSFORM games REPLACE ".+" "EACH(\\0)" OUTPUT_VARIABLE calls)
list(JOIN calls " " calls)
set(game_list_folder ${PROJECT_BINARY_DIR}/embedded/cli)
file(CONFIGURE OUTPUT ${game_list_folder}/games.inc CONTENT "#define ZUGZWANG_GAMES(EACH) ${calls}\n")
