rangelab_test(editor rangelab::editor)
