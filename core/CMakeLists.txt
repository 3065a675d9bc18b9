file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(pegd_core STATIC ${sources})
pegd_compile_in_units(pegd_core ${sources})
target_include_directories(pegd_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(pegd_core PUBLIC Threads::Threads PRIVATE lib::utf8proc)

file(GLOB locales CONFIGURE_DEPENDS words/locales/*.messages)
pegd_embed(pegd_core locale_files ${locales})

file(GLOB packs CONFIGURE_DEPENDS puzzles/packs/*)
pegd_embed(pegd_core pack_files ${packs})
