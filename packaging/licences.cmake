# rangelab_install_licences(PATTERN install-arguments...) installs our licence, and that of each
# pinned release that is built in and whose name matches.
function(rangelab_install_licences pattern)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME rangelab.txt ${ARGN})
  get_property(releases GLOBAL PROPERTY RANGELAB_RELEASES)
  list(REMOVE_DUPLICATES releases)
  list(FILTER releases INCLUDE REGEX "/(${pattern})-[^/]*$")
  list(FILTER releases EXCLUDE REGEX "/doctest-[^/]*$")
  foreach(release IN LISTS releases)
    file(GLOB notices LIST_DIRECTORIES OFF ${release}/LICENSE* ${release}/copying
         ${release}/usr/share/doc/*/copyright)
    list(GET notices 0 notice)
    cmake_path(GET release FILENAME name)
    install(FILES ${notice} RENAME ${name}.txt ${ARGN})
  endforeach()
endfunction()
