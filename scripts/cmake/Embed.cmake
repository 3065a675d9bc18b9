# pegd_embed(TARGET FUNCTION FOLDER PATTERN) compiles the matching files of FOLDER into TARGET, so
# that the program needs nothing beside it at run time. Declare the result as:
#   namespace pegd { std::span<const EmbeddedFile> FUNCTION(); }
function(pegd_embed target function folder pattern)
  get_filename_component(folder ${folder} ABSOLUTE)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/${pattern})
  set(entries "")
  foreach(name IN LISTS names)
    set(path ${folder}/${name})
    file(READ ${path} hex HEX)
    string(LENGTH "${hex}" digits)
    math(EXPR size "${digits} / 2")
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(APPEND entries "        {\"${name}\", {\"${bytes}\", ${size}}},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "core/embedded.hpp"
namespace pegd {
std::span<const EmbeddedFile> @function@() {
    static constexpr EmbeddedFile files[] = {
@entries@    };
    return files;
}
}
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
