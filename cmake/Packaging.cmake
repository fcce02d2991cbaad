# What `cmake --install` puts where, and the Debian package that scripts/package makes of it.
include(GNUInstallDirs)

block()
  set(shared ${CMAKE_INSTALL_DATADIR}/guandu)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)

  install(TARGETS guandu)
  install(FILES deploy/systemd/guandu.service DESTINATION lib/systemd/system)
  install(DIRECTORY data migrations schemas DESTINATION ${shared})
  install(DIRECTORY proto DESTINATION ${shared} FILES_MATCHING PATTERN *.proto)
  # By name, because an operator's secrets may lie beside them.
  install(FILES deploy/Caddyfile deploy/nginx.conf DESTINATION ${shared}/deploy)
  install(FILES deploy/cluster/haproxy.cfg DESTINATION ${shared}/deploy/cluster)
  install(FILES deploy/prometheus/alerts.yml DESTINATION ${shared}/deploy/prometheus)
  install(FILES deploy/systemd/guandu.conf DESTINATION ${shared}/deploy/systemd)

  # The manual keeps the repository's layout, so that its links work.
  install(FILES README.md TYPE DOC)
  install(DIRECTORY docs TYPE DOC)
  foreach(client sdk terminal)
    install(FILES clients/${client}/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/clients/${client})
  endforeach()
  file(RELATIVE_PATH from_manual /${CMAKE_INSTALL_DOCDIR} /${shared})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manual)
  foreach(folder data deploy migrations proto schemas)
    file(CREATE_LINK ${from_manual}/${folder} ${PROJECT_BINARY_DIR}/manual/${folder} SYMBOLIC)
  endforeach()
  install(DIRECTORY ${PROJECT_BINARY_DIR}/manual/ TYPE DOC)

  # For the package alone: `cmake --install` stays within its prefix, and overwrites no settings.
  install(FILES deploy/systemd/guandu.conf DESTINATION /etc/guandu COMPONENT settings
          EXCLUDE_FROM_ALL)
endblock()

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} guandu server /
                                 ${PROJECT_BINARY_DIR} guandu settings /)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "The Guandu project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer server for turn-based tactics")
set(CPACK_PACKAGE_DESCRIPTION "An authoritative game server, with a Three Kingdoms game that plays in the
browser or the terminal. It keeps its games in one SQLite file, or in PostgreSQL.")

# A package needs the libraries of the release that built it, so its version names that release.
cmake_host_system_information(RESULT distribution QUERY DISTRIB_ID)
cmake_host_system_information(RESULT distribution_version QUERY DISTRIB_VERSION_ID)
string(REGEX REPLACE "[^A-Za-z0-9.]" "" built_on "${distribution}${distribution_version}")
set(CPACK_DEBIAN_PACKAGE_RELEASE 1~${built_on})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "passwd, init-system-helpers (>= 1.64)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy | nginx, sqlite3")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst postrm prerm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${PROJECT_SOURCE_DIR}/deploy/debian/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
