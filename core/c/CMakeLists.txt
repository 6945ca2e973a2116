# The Godot add-on links the same objects, so that it is one file.
rangelab_folder_sources(sources)
add_library(rangelab_c_objects OBJECT ${sources})
rangelab_configure(rangelab_c_objects)
target_include_directories(rangelab_c_objects PUBLIC include)
target_compile_definitions(rangelab_c_objects PUBLIC RANGELAB_EXPORTS)
target_link_libraries(rangelab_c_objects PRIVATE rangelab::game rangelab::os)
set_target_properties(rangelab_c_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)

add_library(rangelab_c SHARED)
add_library(rangelab::c ALIAS rangelab_c)
target_link_libraries(rangelab_c PRIVATE $<BUILD_INTERFACE:rangelab_c_objects>)
target_include_directories(rangelab_c INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
set_target_properties(rangelab_c PROPERTIES OUTPUT_NAME rangelab EXPORT_NAME c SOVERSION 1
                      VERSION ${PROJECT_VERSION})
if(WIN32)
  set_target_properties(rangelab_c PROPERTIES PREFIX "")
endif()
rangelab_exports(rangelab_c)
