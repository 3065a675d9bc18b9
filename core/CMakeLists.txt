file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE searches CONFIGURE_DEPENDS board/*.cpp solver/*.cpp puzzles/*.cpp)
list(REMOVE_ITEM sources ${searches})

add_library(pegd_searches OBJECT ${searches})
pegd_compile_in_units(pegd_searches ${searches})
target_compile_options(pegd_searches PRIVATE "${for_searches}")
# Fused arithmetic rounds differently, and the searches must take the same course on every processor.
target_compile_options(pegd_searches PRIVATE -ffp-contract=off)
target_include_directories(pegd_searches PRIVATE ${PROJECT_SOURCE_DIR})

add_library(pegd_core STATIC $<TARGET_OBJECTS:pegd_searches> ${sources})
pegd_compile_in_units(pegd_core ${sources})
target_compile_options(pegd_core PRIVATE "${for_the_rest}")
target_include_directories(pegd_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(pegd_core PUBLIC Threads::Threads PRIVATE lib::utf8proc)

pegd_embed(pegd_core locale_files words/locales */*.messages)
pegd_embed(pegd_core pack_files puzzles/packs *.peg)
