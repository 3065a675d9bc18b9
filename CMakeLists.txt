cmake_minimum_required(VERSION 3.22)

file(STRINGS VERSION pegd_version LIMIT_COUNT 1)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS VERSION)
project(pegd VERSION ${pegd_version} DESCRIPTION "Peg solitaire inside the editor" LANGUAGES CXX)

option(PEGD_TESTS "Build the tests and benchmarks" ON)
option(PEGD_STATIC "Also build, and install, a program that needs no library, where that is possible" OFF)
option(PEGD_WERROR "Treat warnings as errors" OFF)
option(PEGD_FUZZ "Build the libFuzzer targets, with Clang" OFF)
option(PEGD_POSIX_ONLY "Make no call that only Linux has, as on other Unix systems" OFF)
set(PEGD_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Lets Make, too, compile the libraries side by side.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Looking for what to warn of takes time, and only a developer can use the answer.
if(PEGD_TESTS)
  add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
                      $<$<BOOL:${PEGD_WERROR}>:-Werror>)
endif()
if(PEGD_SANITIZE)
  add_compile_options(-fsanitize=${PEGD_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_options($<$<CXX_COMPILER_ID:Clang>:-fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/scripts/cmake/unchecked_libraries.txt>)
  add_link_options(-fsanitize=${PEGD_SANITIZE})
endif()

if(PEGD_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth
                      -fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/untraced.txt)
endif()

include(scripts/cmake/Platform.cmake)
include(scripts/cmake/Libraries.cmake)
include(scripts/cmake/Embed.cmake)
include(scripts/cmake/KnownParams.cmake)
include(scripts/cmake/Unity.cmake)
include(scripts/cmake/Optimisation.cmake)

# The longest unit starts first.
add_subdirectory(daemon)
add_subdirectory(core)

include(scripts/cmake/Install.cmake)

if(PEGD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
