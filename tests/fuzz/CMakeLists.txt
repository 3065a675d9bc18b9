# Without libFuzzer they are still declared, so that clang-tidy knows how to compile them.
foreach(name framing dispatcher puzzle_text share_code)
  if(PEGD_FUZZ)
    add_executable(fuzz_${name} ${name}.cpp)
    # Debian's libFuzzer uses libstdc++, whichever library we do.
    target_link_libraries(fuzz_${name} PRIVATE -fsanitize=fuzzer -l:libstdc++.so.6)
    set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  else()
    add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE pegd_daemon)
endforeach()
