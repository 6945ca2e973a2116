# The Linux packages. With RANGELAB_BUNDLE they need only the C and C++ runtimes, X11 and OpenGL.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VENDOR "The Rangelab contributors")
set(CPACK_PACKAGE_CONTACT "The Rangelab contributors")
set(CPACK_PACKAGE_DESCRIPTION
    "Paint a map, place units, and watch movement ranges, routes and threats
follow. Includes the editor, a command line, demo maps, and a C++ library
with the same rules for games to link.")
set(CPACK_PACKAGE_FILE_NAME
    rangelab-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
string(TOLOWER ${CPACK_PACKAGE_FILE_NAME} CPACK_PACKAGE_FILE_NAME)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW loads these at run time, where the dependency scanner cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libx11-6, libxcursor1, libxi6, libxrandr2")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "zenity | kdialog")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)

include(CPack)
