find_package(doctest REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(pegd_test_support STATIC ${support})
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(pegd_test_support PUBLIC pegd_core doctest::doctest)
target_compile_definitions(pegd_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# One program for each folder, named after it: core/board gives test_core_board.
function(pegd_test_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(NOT sources)
    return()
  endif()
  string(REPLACE "/" "_" name ${folder})
  add_executable(test_${name} ${sources})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(test_${name} PRIVATE pegd_test_support ${ARGN})
  add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

foreach(part board coach game puzzles solver text view words)
  pegd_test_folder(core/${part})
endforeach()
pegd_test_folder(daemon pegd_daemon)

add_subdirectory(fuzz)

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*/CMakeLists.txt)
foreach(benchmark IN LISTS benchmarks)
  get_filename_component(folder ${benchmark} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
