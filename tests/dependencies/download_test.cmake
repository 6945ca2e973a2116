# Fetches a release of its own making from a file URL, with the right hash or a wrong one.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/../../cmake/dependencies.cmake)

set(work ${CMAKE_CURRENT_BINARY_DIR}/${HASH})
file(REMOVE_RECURSE ${work})
file(WRITE ${work}/upstream-1.0/library.h "")
execute_process(COMMAND ${CMAKE_COMMAND} -E tar czf release.tar.gz upstream-1.0
                WORKING_DIRECTORY ${work})
if(HASH STREQUAL right)
  file(SHA256 ${work}/release.tar.gz HASH)
endif()

rangelab_download(file://${work}/release.tar.gz ${HASH} ${work}/sources/library-1.0)
file(GLOB_RECURSE unpacked RELATIVE ${work}/sources ${work}/sources/*)
if(NOT unpacked STREQUAL library-1.0/library.h)
  message(FATAL_ERROR "unpacked as ${unpacked}")
endif()
