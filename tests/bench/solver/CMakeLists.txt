add_executable(bench_solver main.cpp hard.cpp textbook.cpp)
target_link_libraries(bench_solver PRIVATE pegd_daemon pegd_test_support)
target_compile_definitions(bench_solver PRIVATE PEGD_CASES="${PROJECT_SOURCE_DIR}/tests/cases/")
