find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_package(CLI11 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(spdlog REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/app/main.cpp)
add_library(pegd_daemon STATIC ${sources})
pegd_compile_by_folder(pegd_daemon ${sources})
target_include_directories(pegd_daemon SYSTEM PUBLIC ${ASIO_INCLUDE_DIR} 
  PRIVATE ${SQLite3_INCLUDE_DIRS} ${XXHASH_INCLUDE_DIR})
target_compile_definitions(pegd_daemon PRIVATE PEGD_VERSION="${PROJECT_VERSION}")
# Asio 1.22 decides on aligned_alloc by which headers came before it, so under Clang one file could
# allocate a handler in one way and another free it in the other.
target_compile_definitions(pegd_daemon PUBLIC ASIO_DISABLE_STD_ALIGNED_ALLOC)
# spdlog and its fmt are compiled in from their headers, since Debian has no static build of them.
target_include_directories(pegd_daemon SYSTEM PRIVATE
  $<TARGET_PROPERTY:spdlog::spdlog_header_only,INTERFACE_INCLUDE_DIRECTORIES>)
set_source_files_properties(log.cpp PROPERTIES COMPILE_DEFINITIONS FMT_HEADER_ONLY)
target_link_libraries(pegd_daemon PUBLIC pegd_core pegd_protocol
  PRIVATE CLI11::CLI11 $<IF:$<BOOL:$<TARGET_PROPERTY:PEGD_STATIC>>,sqlite3,${SQLite3_LIBRARIES}>)
pegd_embed(pegd_daemon schema_files ${PROJECT_SOURCE_DIR}/schemas/openrpc.json)

add_executable(pegd app/main.cpp)
target_link_libraries(pegd PRIVATE pegd_daemon)
add_custom_target(programs DEPENDS pegd)

# What is installed and packaged needs no library at all, where the static ones are to be had.
find_library(SQLITE_ARCHIVE libsqlite3.a)
find_library(UTF8PROC_ARCHIVE libutf8proc.a)
if(LINUX AND SQLITE_ARCHIVE AND UTF8PROC_ARCHIVE AND NOT PEGD_SANITIZE)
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
