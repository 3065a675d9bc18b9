# What other systems and standard libraries need.

if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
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

# libc++ has std::jthread behind a flag until version 20.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <thread>\nint main() { return sizeof(std::jthread) == 0; }"
                          PEGD_HAS_JTHREAD)
if(NOT PEGD_HAS_JTHREAD)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
  add_link_options(-fexperimental-library)
endif()
