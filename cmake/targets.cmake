# How every Rangelab target is declared. A target is made of the sources under its folder.

# Before release 20, libc++ hides std::stop_token, which the public headers use, behind a flag. The
# flag is a usage requirement, so a game that links rangelab::core gets it too.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <cstddef>
  static_assert(_LIBCPP_VERSION < 200000, \"\");
  int main() {}" RANGELAB_OLD_LIBCXX)

function(rangelab_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  if(RANGELAB_OLD_LIBCXX)
    target_compile_options(${target} PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${RANGELAB_WERROR}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion
                           $<$<BOOL:${RANGELAB_WERROR}>:-Werror>)
    # Clang reports a deprecated call inside the std::stable_sort of libstdc++ 12.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
    # In a unity build, GCC takes a coroutine's file-local variables for members declared in a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
endfunction()

function(rangelab_folder_sources result)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp)
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# rangelab_library(NAME [PUBLIC libraries...] [PRIVATE libraries...]) makes rangelab::NAME.
# A folder with include/ exposes only that; any other is included as "NAME/header.hpp".
function(rangelab_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  rangelab_folder_sources(sources)
  add_library(rangelab_${name} STATIC ${sources})
  add_library(rangelab::${name} ALIAS rangelab_${name})
  rangelab_configure(rangelab_${name})
  set(headers ${CMAKE_CURRENT_SOURCE_DIR}/include)
  if(NOT EXISTS ${headers})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH headers)
  endif()
  target_include_directories(rangelab_${name} PUBLIC $<BUILD_INTERFACE:${headers}>)
  target_link_libraries(rangelab_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  set_target_properties(rangelab_${name} PROPERTIES EXPORT_NAME ${name})
endfunction()

# rangelab_exports(TARGET) makes a shared library export only its rangelab_ functions, and on Windows
# need no DLL that the system lacks.
function(rangelab_exports target)
  if(MINGW)
    target_link_options(${target} PRIVATE -static)
  elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(${target} PRIVATE LINKER:--gc-sections
                        LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map)
  endif()
endfunction()

# rangelab_test(NAME libraries...) makes the doctest program test-NAME and registers it with CTest.
function(rangelab_test name)
  rangelab_folder_sources(sources)
  add_executable(test-${name} ${sources})
  rangelab_configure(test-${name})
  # Optimising assertions takes far longer than running them. What they call is still optimised.
  target_compile_options(test-${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-O0>)
  target_link_libraries(test-${name} PRIVATE rangelab::support ${ARGN})
  add_test(NAME ${name} COMMAND test-${name})
endfunction()

# rangelab_test_peer(NAME PROGRAM) defines RANGELAB_PROGRAM in test-NAME as the path of another
# tool, if that is installed and the test can run it.
function(rangelab_test_peer name program)
  string(TOUPPER RANGELAB_${program} path)
  find_program(${path} ${program})
  if(${path} AND NOT CMAKE_CROSSCOMPILING)
    target_compile_definitions(test-${name} PRIVATE ${path}="${${path}}")
  endif()
endfunction()

# rangelab_embed(TARGET FUNCTION FILE) compiles FILE into TARGET. Declare it there as
#   namespace rangelab::embedded { std::string_view FUNCTION(); }
function(rangelab_embed target function file)
  cmake_path(ABSOLUTE_PATH file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${source} -DFUNCTION=${function} -P ${script})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
