# CPack runs this on the files of each package. It lays out the .deb's as Debian's policy asks.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${share}/doc/pegd)

# Debian's zsh has site-functions only under /usr/local.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

file(COPY ${CPACK_PEGD_COPYRIGHT} DESTINATION ${doc})

set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "pegd (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. The history is in the commits of its source.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man1/pegd.1 COMMAND_ERROR_IS_FATAL ANY)

file(WRITE ${share}/lintian/overrides/pegd "\
# The same program goes into the .tar.gz and the VS Code extension, and must run on any Linux.
pegd: statically-linked-binary [usr/bin/pegd]
")
