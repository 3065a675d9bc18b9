include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATAROOTDIR})

if(TARGET pegd_static)
  install(TARGETS pegd_static)
else()
  install(TARGETS pegd)
endif()
if(TARGET pegd_static OR CMAKE_CROSSCOMPILING)
  set(is_static ON)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/Notices.cmake)
install(FILES schemas/openrpc.json DESTINATION ${data}/pegd)
install(FILES README.md ${PROJECT_BINARY_DIR}/ThirdPartyNotices.txt DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# Neovim looks under nvim/site in each of $XDG_DATA_DIRS, and in ~/.local/share. lazy.nvim would run
# build.lua, which needs the checkout.
install(DIRECTORY plugins/neovim/ DESTINATION ${data}/nvim/site/pack/pegd/start/pegd
        PATTERN ".*" EXCLUDE PATTERN build.lua EXCLUDE)
install(DIRECTORY plugins/vim/ DESTINATION ${data}/vim/vimfiles/pack/pegd/start/pegd)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR DEB TGZ)
  configure_file(scripts/packaging/pegd.1.in pegd.1 @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/pegd.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES scripts/packaging/pegd.bash DESTINATION ${data}/bash-completion/completions RENAME pegd)
  install(FILES scripts/packaging/pegd.zsh DESTINATION ${data}/zsh/site-functions RENAME _pegd)
endif()

set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_VENDOR "The pegd project")
set(CPACK_PACKAGE_CONTACT "The pegd project")
set(CPACK_PACKAGE_DESCRIPTION
    "A JSON-RPC daemon with an exact solver and a coach,\nand its Neovim and Vim plugins.")
set(CPACK_PACKAGE_FILE_NAME pegd-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake)
set(CPACK_PEGD_COPYRIGHT ${PROJECT_BINARY_DIR}/copyright)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# A package in the section "games" would have to put its program in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "neovim | vim")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE arm64)
endif()
if(NOT is_static)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
