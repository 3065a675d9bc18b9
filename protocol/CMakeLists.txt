find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(pegd_protocol STATIC ${sources})
pegd_compile_by_folder(pegd_protocol ${sources})
target_include_directories(pegd_protocol PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(pegd_protocol PUBLIC nlohmann_json::nlohmann_json)
