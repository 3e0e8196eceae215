# The target halfgrid::halfgrid, for `find_package(halfgrid)`. This file lies in lib/cmake/halfgrid of a release.
if(TARGET halfgrid::halfgrid)
  return()
endif()
get_filename_component(_halfgrid "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(halfgrid::halfgrid SHARED IMPORTED)
set_target_properties(halfgrid::halfgrid PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${_halfgrid}/include"
  INTERFACE_COMPILE_FEATURES cxx_std_17)
if(WIN32)
  file(GLOB _halfgrid_import "${_halfgrid}/lib/*halfgrid_ffi.dll.*")
  set_target_properties(halfgrid::halfgrid PROPERTIES
    IMPORTED_LOCATION "${_halfgrid}/bin/halfgrid_ffi.dll"
    IMPORTED_IMPLIB "${_halfgrid_import}")
else()
  set_target_properties(halfgrid::halfgrid PROPERTIES
    IMPORTED_LOCATION "${_halfgrid}/lib/libhalfgrid_ffi${CMAKE_SHARED_LIBRARY_SUFFIX}"
    IMPORTED_NO_SONAME TRUE)
endif()
