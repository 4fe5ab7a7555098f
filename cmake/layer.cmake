function(zugzwang_warnings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow)
  # g++ 12 warns falsely within std::string's operator+.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endfunction()

# zugzwang_layer(NAME BELOW layers... USES libraries...)
# One folder of src/ is one target. It sees its own headers and those of the layers BELOW it,
# and no others: an include that points up or sideways does not compile.
function(zugzwang_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "BELOW;USES")
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  set(view ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${view})
  file(CREATE_LINK ${folder} ${view}/${name} SYMBOLIC)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")

  set(target zugzwang_${name})
  add_library(${target} STATIC ${sources})
  zugzwang_warnings(${target})
  target_include_directories(${target} PUBLIC ${view} ${PROJECT_SOURCE_DIR}/include)
  list(TRANSFORM layer_BELOW PREPEND zugzwang_)
  target_link_libraries(${target} PUBLIC ${layer_BELOW} ${layer_USES})
endfunction()

# zugzwang_embed(LAYER FILE): `#include "FILE.inc"` in that layer is the file's text as a literal.
function(zugzwang_embed layer file)
  set(source ${PROJECT_SOURCE_DIR}/src/${layer}/${file})
  set(folder ${PROJECT_BINARY_DIR}/embedded/${layer})
  cmake_path(GET file FILENAME name)
  file(READ ${source} text)
  file(CONFIGURE OUTPUT ${folder}/${name}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  target_include_directories(zugzwang_${layer} PRIVATE ${folder})
endfunction()
