# zugzwang.zip: the Python package, whose compiled part is built for Pyodide.

set(package ${CMAKE_CURRENT_BINARY_DIR}/zugzwang)
set(pyodide ${modules}/pyodide)

# Python's headers are those of the same version for this machine, but for the one that describes it.
file(GLOB python_headers ${PROJECT_SOURCE_DIR}/build/python-headers/include/python3.*)
set(headers ${CMAKE_CURRENT_BINARY_DIR}/headers)
file(COPY ${python_headers}/ DESTINATION ${headers} PATTERN pyconfig.h EXCLUDE)
execute_process(OUTPUT_VARIABLE description COMMAND_ERROR_IS_FATAL ANY COMMAND
  python3 ${CMAKE_CURRENT_SOURCE_DIR}/pyconfig.py ${pyodide}/python_stdlib.zip ${python_headers}/pyconfig.h)
file(CONFIGURE OUTPUT ${headers}/pyconfig.h CONTENT "${description}" @ONLY)
foreach(header ${python_headers}/../pybind11 /usr/include/xxhash.h)
  cmake_path(GET header FILENAME name)
  file(CREATE_LINK ${header} ${headers}/${name} SYMBOLIC)
endforeach()

file(GLOB native CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/python/native/*.cpp)
set_source_files_properties(${native} pyodide.cpp PROPERTIES UNITY_GROUP native)
add_executable(native ${native} pyodide.cpp)
add_sources(native ${for_python})
playground_target(native -Os)
target_include_directories(native SYSTEM PRIVATE ${headers})
target_link_libraries(native PRIVATE solvers kit)
# Pyodide has the C and C++ libraries. Only what the module's one entry needs is kept.
target_link_options(native PRIVATE -O1 -Wl,--strip-all -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_PyInit__native)
set_target_properties(native PROPERTIES OUTPUT_NAME _native SUFFIX .so RUNTIME_OUTPUT_DIRECTORY ${package})
pad_try_blocks(native $<TARGET_FILE:native>)

file(GLOB package_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/python/zugzwang/*.py)
add_custom_command(OUTPUT ${site}/zugzwang.zip DEPENDS native ${package_files} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy ${package_files} ${package}
  COMMAND ${CMAKE_COMMAND} -E tar c ${site}/zugzwang.zip --format=zip zugzwang)
add_custom_target(python_package ALL DEPENDS ${site}/zugzwang.zip)
