# The libraries, as the targets lib::NAME. They are found by their headers rather than by their
# CMake packages, so that one installed copy serves a cross build too.

set(PEGD_LIBRARY_SOURCES "" CACHE PATH
    "A folder with SQLite's and utf8proc's sources, to build them in and link everything statically")

find_package(Threads REQUIRED)

# Whether the program that is being linked is the static one.
set(links_statically $<BOOL:$<TARGET_PROPERTY:PEGD_STATIC>>)

# pegd_find_headers(NAME HEADER PACKAGE [LEAST MACRO]). PACKAGE is Debian's. The macros of HEADER
# that match MACRO give the parts of its version, in order, or the whole as a string.
function(pegd_find_headers name header package)
  find_path(${name}_INCLUDE_DIR ${header})
  set(folder ${${name}_INCLUDE_DIR})
  if(NOT folder)
    message(FATAL_ERROR "${header} was not found. Install ${name}, which Debian calls ${package}.")
  endif()
  if(ARGC GREATER 3)
    file(STRINGS ${folder}/${header} lines REGEX "^#[ \t]*define[ \t]+${ARGV4}[ \t]")
    # Asio's macro is 102201, with "// 1.22.1" after it.
    list(TRANSFORM lines REPLACE "^#[ \t]*define[ \t]+[^ \t]+[ \t\"]+([0-9]+ // )?([0-9.]+).*" "\\2")
    list(JOIN lines . version)
    if(version MATCHES "^[0-9.]+$" AND version VERSION_LESS ARGV3)
      unset(${name}_INCLUDE_DIR CACHE)
      message(FATAL_ERROR "${name} ${version} in ${folder} is too old. Install ${ARGV3} or later, "
                          "and name its prefix in CMAKE_PREFIX_PATH. ${see_installing}")
    endif()
  endif()
  add_library(lib::${name} INTERFACE IMPORTED)
  target_include_directories(lib::${name} INTERFACE ${folder})
endfunction()

# pegd_find_library(NAME DEFINITION PACKAGE LEAST MACRO). DEFINITION is for a build from source.
function(pegd_find_library name definition)
  if(PEGD_LIBRARY_SOURCES)
    add_library(${name} STATIC ${PEGD_LIBRARY_SOURCES}/${name}.c)
    add_library(lib::${name} ALIAS ${name})
    # Not our code, so not our warnings. SQLite advises optimising for size.
    set_target_properties(${name} PROPERTIES COMPILE_OPTIONS "-w;-Os" UNITY_BUILD OFF)
    target_include_directories(${name} SYSTEM INTERFACE ${PEGD_LIBRARY_SOURCES})
    target_compile_definitions(${name} PUBLIC ${definition})
    return()
  endif()
  pegd_find_headers(${name} ${name}.h ${ARGN})
  find_library(${name}_LIBRARY ${name} REQUIRED)
  find_library(${name}_ARCHIVE lib${name}.a)
  target_link_libraries(lib::${name} INTERFACE
    $<IF:${links_statically},${${name}_ARCHIVE},${${name}_LIBRARY}>)
endfunction()

if(PEGD_LIBRARY_SOURCES)
  enable_language(C)
  add_link_options(-static)
endif()
pegd_find_library(sqlite3 SQLITE_OMIT_LOAD_EXTENSION libsqlite3-dev 3.37 SQLITE_VERSION)
pegd_find_library(utf8proc UTF8PROC_STATIC libutf8proc-dev 2.7 "UTF8PROC_VERSION_M..OR")

pegd_find_headers(asio asio/version.hpp libasio-dev 1.18 ASIO_VERSION)
pegd_find_headers(spdlog spdlog/version.h libspdlog-dev 1.9 "SPDLOG_VER_M..OR")
pegd_find_headers(xxhash xxhash.h libxxhash-dev 0.8 "XXH_VERSION_M..OR")
# Since 3.11 its version may be in another header.
pegd_find_headers(json nlohmann/json.hpp nlohmann-json3-dev 3.10 "NLOHMANN_JSON_VERSION_M..OR")
if(PEGD_TESTS)
  pegd_find_headers(doctest doctest/doctest.h doctest-dev 2.4 "DOCTEST_VERSION_M..OR")
endif()

# Asio 1.22 decides on aligned_alloc by which headers came before it, so under Clang one file could
# allocate a handler in one way and another free it in the other.
target_compile_definitions(lib::asio INTERFACE ASIO_DISABLE_STD_ALIGNED_ALLOC)
if(WIN32)
  target_link_libraries(lib::asio INTERFACE ws2_32)
elseif(PEGD_POSIX_ONLY)
  target_compile_definitions(lib::asio INTERFACE ASIO_DISABLE_EPOLL ASIO_DISABLE_EVENTFD)
endif()

# spdlog and its fmt, compiled in from their headers: Debian has no static build of them.
target_compile_definitions(lib::spdlog INTERFACE FMT_HEADER_ONLY)
if(NOT EXISTS ${spdlog_INCLUDE_DIR}/spdlog/fmt/bundled/format.h)
  pegd_find_headers(fmt fmt/format.h libfmt-dev)
  target_link_libraries(lib::spdlog INTERFACE lib::fmt)
  target_compile_definitions(lib::spdlog INTERFACE SPDLOG_FMT_EXTERNAL)
endif()

# That is slow, so the compiled spdlog is used where it has our standard library and no sanitizer
# needs to see into it.
set(quickest_spdlog lib::spdlog)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_NAME STREQUAL Linux
   AND NOT CMAKE_CROSSCOMPILING AND NOT PEGD_SANITIZE)
  find_package(spdlog CONFIG QUIET)
  if(TARGET spdlog::spdlog)
    set(quickest_spdlog spdlog::spdlog)
  endif()
endif()
