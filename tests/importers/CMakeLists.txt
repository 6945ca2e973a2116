rangelab_test(importers rangelab::importers rangelab::edits rangelab::os rangelab::codec stb::stb)

find_program(RANGELAB_TMXRASTERIZER tmxrasterizer)
if(RANGELAB_TMXRASTERIZER)
  target_compile_definitions(test-importers PRIVATE RANGELAB_TMXRASTERIZER="${RANGELAB_TMXRASTERIZER}")
endif()
