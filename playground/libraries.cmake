# The target `libraries`: what the command links, built from Debian's sources.

# The Python module is a shared library, and has the same objects as the engine.
add_compile_options(-fPIC -fvisibility=hidden -fwasm-exceptions -msimd128
  $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
add_link_options(-fwasm-exceptions)

foreach(name graphviz pugixml zlib)
  file(GLOB ${name} ${PROJECT_BINARY_DIR}/sources/${name}-*)
endforeach()

# Graphviz's own build gives the names in its parser this prefix.
set(cgraph ${graphviz}/lib/cgraph)
add_custom_command(OUTPUT grammar.c scan.c VERBATIM
  COMMAND bison -Wnone -d -o grammar.c ${cgraph}/grammar.y
  COMMAND flex -i -o scan.c ${cgraph}/scan.l
  COMMAND sed -i s/yy/aag/g grammar.c grammar.h scan.c)
file(GLOB graphviz_sources ${cgraph}/*.c ${graphviz}/lib/cdt/*.c)
list(FILTER graphviz_sources EXCLUDE REGEX "/(cmpnd|main.?|tester)[.]c$")
set(zlib_sources adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM zlib_sources PREPEND ${zlib}/)
add_library(libraries STATIC grammar.c scan.c ${graphviz_sources} ${zlib_sources} ${pugixml}/src/pugixml.cpp)
target_compile_options(libraries PRIVATE -w -Os)
target_compile_definitions(libraries PRIVATE HAVE_UNISTD_H HAVE_STRCASECMP PUBLIC FMT_HEADER_ONLY PUGIXML_NO_XPATH)

# The other libraries are only headers. They are linked into a folder of their own, away from the
# headers of this machine's C library. Those of cgraph are too, since it has a malloc.h.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/headers)
file(CONFIGURE OUTPUT ${headers}/config.h CONTENT "#define PACKAGE_VERSION \"\"\n")
file(GLOB linked /usr/include/fmt /usr/include/hwy /usr/include/nlohmann /usr/include/utf8*
  ${cgraph}/[ac]g*.h ${graphviz}/lib/cdt/*.h)
foreach(path ${linked})
  cmake_path(GET path FILENAME name)
  file(CREATE_LINK ${path} ${headers}/${name} SYMBOLIC)
endforeach()
target_include_directories(libraries SYSTEM
  PUBLIC ${headers} ${headers}/utf8cpp ${zlib} ${pugixml}/src PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
