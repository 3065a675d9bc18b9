# What other systems and standard libraries need.

set(see_installing "docs/installing.md says how to get everything from conda-forge.")
if(APPLE)
  set(newer_compiler "Run `brew install llvm`, and then scripts/build, which uses it.")
else()
  set(newer_compiler "Install GCC 11, Clang 14 or later, and name it in CXX. ${see_installing}")
endif()
set(compiler "${CMAKE_CXX_COMPILER} (${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION})")
if((CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 11) OR
   (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14))
  message(FATAL_ERROR "${compiler} is too old. ${newer_compiler}")
endif()

if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
  # A unit has more sections than the usual format of objects can number.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj>)
  # GCC cannot align the stack for AVX here, yet spills vectors as if it had.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-muse-unaligned-vector-move>)
  # Without this, GCC 12.2's semaphore can miss a wake-up, and ~stop_callback then never returns.
  add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE)
  enable_language(RC)
endif()

if(PEGD_POSIX_ONLY)
  add_compile_definitions(PEGD_POSIX_ONLY)
endif()

# Later GCCs take a Field for the owner of the string that it gives, which is the message's.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-dangling-reference>)
endif()

# libc++ has std::jthread behind a flag until version 20, and not at all before 18.
include(CheckCXXSourceCompiles)
set(uses_jthread "#include <thread>\nint main() { return sizeof(std::jthread) == 0; }")
check_cxx_source_compiles("${uses_jthread}" PEGD_HAS_JTHREAD)
if(NOT PEGD_HAS_JTHREAD)
  set(CMAKE_REQUIRED_FLAGS -fexperimental-library)
  check_cxx_source_compiles("${uses_jthread}" PEGD_HAS_EXPERIMENTAL_JTHREAD)
  unset(CMAKE_REQUIRED_FLAGS)
  if(NOT PEGD_HAS_EXPERIMENTAL_JTHREAD)
    message(FATAL_ERROR "The standard library of ${compiler} is too old: it has no std::jthread. "
                        "${newer_compiler}")
  endif()
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
  add_link_options(-fexperimental-library)
endif()
