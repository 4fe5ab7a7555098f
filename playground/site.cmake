# The site's other files: its own, the examples, and the scripts that are joined with their libraries.

# copy_to_site(FOLDER files...)
function(copy_to_site folder)
  file(MAKE_DIRECTORY ${site}/${folder})
  foreach(file ${ARGN})
    configure_file(${file} ${site}/${folder}/ COPYONLY)
  endforeach()
endfunction()

file(GLOB pages CONFIGURE_DEPENDS site/*)
copy_to_site(. ${pages})
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.py ${PROJECT_SOURCE_DIR}/examples/*.js)
copy_to_site(examples ${examples})
set(python pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip)
list(TRANSFORM python PREPEND ${modules}/pyodide/)
copy_to_site(libraries ${modules}/@viz-js/viz/dist/viz.js ${modules}/lodash/lodash.min.js ${python})

# bundle(NAME ENTRY FORMAT): makes libraries/NAME.js.
file(GLOB parts CONFIGURE_DEPENDS editor.js sandbox/* site/command.js package-lock.json)
function(bundle name entry format)
  add_custom_command(OUTPUT ${site}/libraries/${name}.js DEPENDS ${parts} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${modules} esbuild ${CMAKE_CURRENT_SOURCE_DIR}/${entry} --bundle
      --minify --format=${format} --loader:.py=text --log-level=warning --outfile=${site}/libraries/${name}.js)
  add_custom_target(${name}_script ALL DEPENDS ${site}/libraries/${name}.js)
endfunction()

bundle(editor editor.js esm)
bundle(sandbox sandbox/worker.js iife)
