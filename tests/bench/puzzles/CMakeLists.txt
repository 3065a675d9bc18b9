add_executable(bench_puzzles main.cpp)
target_link_libraries(bench_puzzles PRIVATE pegd_core)
