# Compiling is mostly parsing and instantiating json.hpp and the standard library, so the presets
# compile each folder as one unit (CMAKE_UNITY_BUILD), and those that are not for daily work compile
# each library as one. Names in unnamed namespaces must therefore differ within a library.
option(PEGD_LIBRARY_UNITS "Quicker to build from nothing, and slower after a change" OFF)

function(pegd_compile_in_units target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    get_filename_component(folder ${path} DIRECTORY)
    string(MAKE_C_IDENTIFIER ${folder} group)
    # The system's macros stay in daemon/os.
    if(PEGD_LIBRARY_UNITS AND NOT folder MATCHES "^daemon/os")
      set(group ${target})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
