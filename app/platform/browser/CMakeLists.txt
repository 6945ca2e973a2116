# The editor as WebAssembly, and rangelab.html, which holds it with the scripts in page/.
rangelab_folder_sources(sources)
add_executable(rangelab ${sources} ${shared_sources})
rangelab_configure(rangelab)
target_link_libraries(rangelab PRIVATE rangelab::ui embind)
# At -O2 the link takes minutes longer, for a page that is little smaller and no faster.
target_link_options(rangelab PRIVATE -O1 --no-entry -sASSERTIONS=0 -sENVIRONMENT=web
  -sMODULARIZE -sEXPORT_NAME=instantiateProgram -sEXPORTED_RUNTIME_METHODS=FS -sDYNAMIC_EXECUTION=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)
# WebGL cannot offset indices, and a busy map has more vertices than 16 bits can count.
target_compile_definitions(third_party_imgui PUBLIC ImDrawIdx=unsigned)

find_program(RANGELAB_ESBUILD esbuild REQUIRED)
find_program(RANGELAB_PYTHON python3 REQUIRED)
file(GLOB page_sources CONFIGURE_DEPENDS page/*)

get_property(releases GLOBAL PROPERTY RANGELAB_RELEASES)
list(REMOVE_DUPLICATES releases)
set(licences ${PROJECT_SOURCE_DIR}/LICENSE)
foreach(release IN LISTS releases ITEMS ${EMSCRIPTEN_ROOT_PATH})
  file(GLOB found LIST_DIRECTORIES false ${release}/LICENSE*
       ${release}/copying ${release}/usr/share/doc/*/copyright)
  list(APPEND licences ${found})
endforeach()

set(page ${PROJECT_BINARY_DIR}/rangelab.html)
add_custom_command(OUTPUT ${page} DEPENDS rangelab pack.py ${page_sources} VERBATIM
  COMMAND ${RANGELAB_ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/page/main.js --bundle --minify-whitespace
          --alias:program=$<TARGET_FILE:rangelab> --log-level=error --outfile=page.js
  COMMAND ${RANGELAB_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/pack.py ${page}
          $<TARGET_FILE_DIR:rangelab>/rangelab.wasm page.js
          ${PROJECT_SOURCE_DIR}/packaging/rangelab.svg ${licences})
add_custom_target(page ALL DEPENDS ${page})
