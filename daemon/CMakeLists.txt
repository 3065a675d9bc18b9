if(WIN32)
  set(other_system posix)
else()
  set(other_system windows)
endif()

add_compile_options("${for_the_rest}")

# The protocol is compiled with the daemon, so that json.hpp is instantiated once.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/protocol/*.cpp *.cpp)
list(FILTER sources EXCLUDE REGEX "/daemon/(app/main.cpp|log.cpp|os/${other_system}/[^/]*)$")
add_library(pegd_daemon STATIC ${sources})
pegd_compile_in_units(pegd_daemon ${sources})
target_compile_definitions(pegd_daemon PRIVATE PEGD_VERSION="${PROJECT_VERSION}")
target_link_libraries(pegd_daemon
  PUBLIC pegd_core lib::asio lib::json
  PRIVATE lib::sqlite3 lib::xxhash $<IF:${links_statically},pegd_log_static,pegd_log>)
if(WIN32)
  target_link_libraries(pegd_daemon PRIVATE ntdll)
  target_sources(pegd_daemon INTERFACE os/windows/pegd.rc)
endif()
pegd_embed(pegd_daemon schema_files ${PROJECT_SOURCE_DIR}/schemas openrpc.json)
pegd_list_params(${PROJECT_SOURCE_DIR}/schemas/openrpc.json ${CMAKE_CURRENT_BINARY_DIR}/params.txt)
pegd_embed(pegd_daemon param_files ${CMAKE_CURRENT_BINARY_DIR} params.txt)

add_library(pegd_log STATIC log.cpp)
target_link_libraries(pegd_log PRIVATE pegd_core ${quickest_spdlog})
target_compile_options(pegd_log PRIVATE $<$<CONFIG:Debug>:-O0>)

add_executable(pegd app/main.cpp)
target_link_libraries(pegd PRIVATE pegd_daemon)
add_custom_target(programs DEPENDS pegd)

if(PEGD_STATIC AND CMAKE_SYSTEM_NAME STREQUAL Linux AND sqlite3_ARCHIVE AND utf8proc_ARCHIVE
   AND NOT PEGD_SANITIZE)
  add_library(pegd_log_static STATIC log.cpp)
  target_link_libraries(pegd_log_static PRIVATE pegd_core lib::spdlog)

  add_executable(pegd_static app/main.cpp)
  target_link_libraries(pegd_static PRIVATE pegd_daemon -static)
  set_target_properties(pegd_static PROPERTIES PEGD_STATIC ON OUTPUT_NAME pegd
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/static)
  # The linker warns of SQLite's dlopen, which loads extensions. We load none.
  include(CheckLinkerFlag)
  check_linker_flag(CXX LINKER:--no-warnings LINKER_CAN_BE_QUIET)
  target_link_options(pegd_static PRIVATE -s $<$<BOOL:${LINKER_CAN_BE_QUIET}>:LINKER:--no-warnings>)
  add_dependencies(programs pegd_static)
endif()
