# The libraries, as the targets lib::NAME. They are found by their headers rather than by their
# CMake packages, so that one installed copy serves a cross build too.

set(PEGD_LIBRARY_SOURCES "" CACHE PATH
    "A folder with SQLite's and utf8proc's sources, to build them in and link everything statically")

find_package(Threads REQUIRED)

function(pegd_find_headers name header)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  add_library(lib::${name} INTERFACE IMPORTED)
  target_include_directories(lib::${name} INTERFACE ${${name}_INCLUDE_DIR})
endfunction()

function(pegd_find_library name)
  if(PEGD_LIBRARY_SOURCES)
    add_library(${name} STATIC ${PEGD_LIBRARY_SOURCES}/${name}.c)
    add_library(lib::${name} ALIAS ${name})
    # Not our code, so not our warnings. SQLite advises optimising for size.
    set_target_properties(${name} PROPERTIES COMPILE_OPTIONS "-w;-Os" UNITY_BUILD OFF)
    target_include_directories(${name} SYSTEM INTERFACE ${PEGD_LIBRARY_SOURCES})
    target_compile_definitions(${name} PUBLIC ${ARGN})
    return()
  endif()
  pegd_find_headers(${name} ${name}.h)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  find_library(${name}_ARCHIVE lib${name}.a)
  target_link_libraries(lib::${name} INTERFACE
    $<IF:$<BOOL:$<TARGET_PROPERTY:PEGD_STATIC>>,${${name}_ARCHIVE},${${name}_LIBRARY}>)
endfunction()

if(PEGD_LIBRARY_SOURCES)
  enable_language(C)
  add_link_options(-static)
endif()
pegd_find_library(sqlite3 SQLITE_OMIT_LOAD_EXTENSION)
pegd_find_library(utf8proc UTF8PROC_STATIC)

pegd_find_headers(asio asio.hpp)
pegd_find_headers(cli11 CLI/CLI.hpp)
pegd_find_headers(json nlohmann/json_fwd.hpp)
pegd_find_headers(spdlog spdlog/spdlog.h)
pegd_find_headers(xxhash xxhash.h)
if(PEGD_TESTS)
  pegd_find_headers(doctest doctest/doctest.h)
endif()

# Asio 1.22 decides on aligned_alloc by which headers came before it, so under Clang one file could
# allocate a handler in one way and another free it in the other.
target_compile_definitions(lib::asio INTERFACE ASIO_DISABLE_STD_ALIGNED_ALLOC)
if(WIN32)
  target_link_libraries(lib::asio INTERFACE ws2_32)
elseif(PEGD_POSIX_ONLY)
  target_compile_definitions(lib::asio INTERFACE ASIO_DISABLE_EPOLL ASIO_DISABLE_EVENTFD)
endif()

# spdlog and its fmt are compiled in from their headers, since Debian has no static build of them.
target_compile_definitions(lib::spdlog INTERFACE FMT_HEADER_ONLY)
if(NOT EXISTS ${spdlog_INCLUDE_DIR}/spdlog/fmt/bundled/format.h)
  pegd_find_headers(fmt fmt/format.h)
  target_link_libraries(lib::spdlog INTERFACE lib::fmt)
  target_compile_definitions(lib::spdlog INTERFACE SPDLOG_FMT_EXTERNAL)
endif()
