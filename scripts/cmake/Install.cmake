include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATAROOTDIR})

if(TARGET pegd_static)
  install(TARGETS pegd_static)
else()
  install(TARGETS pegd)
endif()
install(FILES schemas/openrpc.json DESTINATION ${data}/pegd)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# Neovim looks under nvim/site in each of $XDG_DATA_DIRS, and in ~/.local/share.
install(DIRECTORY plugins/neovim/ DESTINATION ${data}/nvim/site/pack/pegd/start/pegd
        PATTERN ".*" EXCLUDE)

configure_file(scripts/packaging/pegd.1.in pegd.1 @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/pegd.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES scripts/packaging/pegd.bash DESTINATION ${data}/bash-completion/completions RENAME pegd)
install(FILES scripts/packaging/pegd.zsh DESTINATION ${data}/zsh/site-functions RENAME _pegd)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_VENDOR "The pegd project")
set(CPACK_PACKAGE_CONTACT "The pegd project")
set(CPACK_PACKAGE_DESCRIPTION "A JSON-RPC daemon with an exact solver and a coach, and its Neovim plugin.")
set(CPACK_PACKAGE_FILE_NAME pegd-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS neovim)
if(NOT TARGET pegd_static)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
