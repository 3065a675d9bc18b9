find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(pegd_core STATIC ${sources})
pegd_compile_by_folder(pegd_core ${sources})
target_include_directories(pegd_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(pegd_core SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(pegd_core PUBLIC Threads::Threads
  PRIVATE $<IF:$<BOOL:$<TARGET_PROPERTY:PEGD_STATIC>>,utf8proc,${UTF8PROC_LIBRARY}>)

file(GLOB locales CONFIGURE_DEPENDS words/locales/*.messages)
pegd_embed(pegd_core locale_files ${locales})

file(GLOB packs CONFIGURE_DEPENDS puzzles/packs/*)
pegd_embed(pegd_core pack_files ${packs})
