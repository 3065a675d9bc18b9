# Compiling is mostly parsing and instantiating json.hpp and the standard library, which every unit
# pays for again. So each target is compiled as one unit, and names in unnamed namespaces must
# differ within a target.
option(PEGD_FOLDER_UNITS "A unit for each folder: slower from nothing, quicker after a change" OFF)

function(pegd_compile_in_units target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    get_filename_component(folder ${path} DIRECTORY)
    set(group ${target})
    # The macros of Windows stay in daemon/os.
    if(PEGD_FOLDER_UNITS OR folder STREQUAL daemon/os/windows)
      string(MAKE_C_IDENTIFIER ${folder} group)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
