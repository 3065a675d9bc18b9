# Compiling is mostly parsing json.hpp and the standard library, so the presets compile each folder
# as one unit (CMAKE_UNITY_BUILD). Names in unnamed namespaces must therefore differ within a
# folder.
function(pegd_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    get_filename_component(folder ${path} DIRECTORY)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
