rangelab_test(importers rangelab::importers rangelab::edits rangelab::os rangelab::codec stb::stb)
rangelab_test_peer(importers tmxrasterizer)
rangelab_test_peer(importers tiled)
