add_library(pegd_test_main STATIC support/main.cpp)
target_link_libraries(pegd_test_main PUBLIC lib::doctest)
target_compile_definitions(pegd_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX "/main.cpp$")
add_library(pegd_test_support STATIC ${support})
target_link_libraries(pegd_test_support PUBLIC pegd_core pegd_test_main)

# One program for each folder, named after it: core/board gives test_core_board.
# The other arguments are its libraries. Cases run shuffled, so that none can lean on another.
function(pegd_test_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(NOT sources)
    return()
  endif()
  string(REPLACE "/" "_" name ${folder})
  add_executable(test_${name} ${sources})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(test_${name} PRIVATE pegd_test_main ${ARGN})
  add_test(NAME ${name} COMMAND test_${name} --order-by=rand --rand-seed=1
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

foreach(part board coach game puzzles solver text view words)
  pegd_test_folder(core/${part} pegd_test_support)
endforeach()
pegd_test_folder(protocol pegd_protocol)
pegd_test_folder(daemon pegd_daemon pegd_test_support)

add_subdirectory(fuzz)

# These are of use only where they run at full speed.
if(CMAKE_CROSSCOMPILING OR PEGD_SANITIZE)
  return()
endif()
add_subdirectory(${PROJECT_SOURCE_DIR}/scripts/library library)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*/CMakeLists.txt)
foreach(benchmark IN LISTS benchmarks)
  get_filename_component(folder ${benchmark} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
