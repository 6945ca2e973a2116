rangelab_library(maps PUBLIC rangelab::io)

file(GLOB map_files CONFIGURE_DEPENDS *.json)
foreach(file IN LISTS map_files)
  cmake_path(GET file STEM stem)
  string(MAKE_C_IDENTIFIER "map_${stem}" function)
  rangelab_embed(rangelab_maps ${function} ${file})
endforeach()
rangelab_embed(rangelab_maps level_outpost outpost.tmx)
