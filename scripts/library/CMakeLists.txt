add_executable(make_library main.cpp path.cpp)
target_link_libraries(make_library PRIVATE pegd_core)
