add_library(pegd_test_main STATIC support/main.cpp)
target_link_libraries(pegd_test_main PUBLIC lib::doctest)
target_compile_options(pegd_test_main PRIVATE -O1)
target_compile_definitions(pegd_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX "/main.cpp$")
add_library(pegd_test_support STATIC ${support})
target_link_libraries(pegd_test_support PUBLIC pegd_core pegd_test_main)

# pegd_test_program(NAME LIBRARY SOURCE...). Cases run shuffled, so that none can lean on another.
function(pegd_test_program name library)
  add_executable(test_${name} ${ARGN})
  pegd_compile_in_units(test_${name} ${ARGN})
  # Their time is spent in the libraries and the brute force, which are optimised.
  target_compile_options(test_${name} PRIVATE -O0)
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(test_${name} PRIVATE ${library} pegd_test_support)
  add_test(NAME ${name} COMMAND test_${name} --order-by=rand --rand-seed=1
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

file(GLOB_RECURSE solver_tests CONFIGURE_DEPENDS core/solver/*_test.cpp)
file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS core/*_test.cpp)
file(GLOB_RECURSE daemon_tests CONFIGURE_DEPENDS protocol/*_test.cpp daemon/*_test.cpp)
list(REMOVE_ITEM core_tests ${solver_tests})
pegd_test_program(solver pegd_core ${solver_tests})
pegd_test_program(core pegd_core ${core_tests})
pegd_test_program(daemon pegd_daemon ${daemon_tests})
target_link_libraries(test_solver PRIVATE lib::json)

add_subdirectory(fuzz)

# These are of use only where they run at full speed, and are built only when named.
if(CMAKE_CROSSCOMPILING OR PEGD_SANITIZE)
  return()
endif()
add_subdirectory(${PROJECT_SOURCE_DIR}/scripts/library library EXCLUDE_FROM_ALL)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*/CMakeLists.txt)
foreach(benchmark IN LISTS benchmarks)
  get_filename_component(folder ${benchmark} DIRECTORY)
  add_subdirectory(${folder} EXCLUDE_FROM_ALL)
endforeach()
