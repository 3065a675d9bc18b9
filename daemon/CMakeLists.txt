find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_package(CLI11 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(spdlog REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(pegd_daemon STATIC ${sources})
target_include_directories(pegd_daemon SYSTEM PUBLIC ${ASIO_INCLUDE_DIR} PRIVATE ${XXHASH_INCLUDE_DIR})
target_compile_definitions(pegd_daemon PRIVATE PEGD_VERSION="${PROJECT_VERSION}")
# spdlog and its fmt are compiled in from their headers, since Debian has no static build of them.
target_include_directories(pegd_daemon SYSTEM PRIVATE
  $<TARGET_PROPERTY:spdlog::spdlog_header_only,INTERFACE_INCLUDE_DIRECTORIES>)
set_source_files_properties(log.cpp PROPERTIES COMPILE_DEFINITIONS FMT_HEADER_ONLY)
target_link_libraries(pegd_daemon PUBLIC pegd_core pegd_protocol PRIVATE CLI11::CLI11 SQLite::SQLite3)
pegd_embed(pegd_daemon schema_files ${PROJECT_SOURCE_DIR}/schemas/openrpc.json)

add_executable(pegd main.cpp)
target_link_libraries(pegd PRIVATE pegd_daemon)
