# For `find_package(Hitstop)`. It gives the targets `Hitstop::shared` and `Hitstop::static`.
# This file is in PREFIX/lib/cmake/Hitstop, and the prefix may be anywhere.

if(TARGET Hitstop::static)
  return()
endif()

function(_hitstop_import)
  get_filename_component(prefix "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../.." ABSOLUTE)
  add_library(Hitstop::shared SHARED IMPORTED)
  add_library(Hitstop::static STATIC IMPORTED)

  set(static "${prefix}/lib/${CMAKE_STATIC_LIBRARY_PREFIX}hitstop_c${CMAKE_STATIC_LIBRARY_SUFFIX}")
  if(WIN32)
    set(shared "${prefix}/bin/hitstop_c.dll")
    set(stub "${prefix}/lib/hitstop_c.dll${CMAKE_STATIC_LIBRARY_SUFFIX}")
    set_target_properties(Hitstop::shared PROPERTIES IMPORTED_IMPLIB "${stub}")
  else()
    set(shared "${prefix}/lib/libhitstop_c${CMAKE_SHARED_LIBRARY_SUFFIX}")
  endif()

  # The compiler has listed there what Rust's standard library needs of the system.
  file(STRINGS "${prefix}/lib/pkgconfig/hitstop.pc" system REGEX "^Libs.private:")
  string(REGEX MATCHALL " -l[^ ]+| [^ /]+\\.lib" system "${system}")
  list(TRANSFORM system REPLACE "^ (-l)?" "")

  set_target_properties(Hitstop::shared PROPERTIES IMPORTED_LOCATION "${shared}")
  set_target_properties(Hitstop::static PROPERTIES IMPORTED_LOCATION "${static}" INTERFACE_LINK_LIBRARIES "${system}")
  set_target_properties(Hitstop::shared Hitstop::static PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${prefix}/include")
endfunction()

_hitstop_import()
