guandu_layer(sdk . PUBLIC guandu_wire Boost::headers Threads::Threads
             PRIVATE Boost::url OpenSSL::SSL)
# The example is a project of its own.
get_target_property(sources guandu_sdk SOURCES)
list(FILTER sources EXCLUDE REGEX "/clients/sdk/example/")
set_target_properties(guandu_sdk PROPERTIES SOURCES "${sources}" EXPORT_NAME sdk)
set_target_properties(guandu_wire PROPERTIES EXPORT_NAME wire)
target_compile_features(guandu_sdk PUBLIC cxx_std_20)

# `cmake --install BUILD --component sdk` makes the package guandu_sdk. Includes are written the
# same against it as in this tree.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/guandu_sdk)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/guandu_sdk)

foreach(target guandu_sdk guandu_wire)
  foreach(property INTERFACE_INCLUDE_DIRECTORIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES)
    get_target_property(folder ${target} ${property})
    if(folder)
      set_target_properties(${target} PROPERTIES ${property} $<BUILD_INTERFACE:${folder}>)
    endif()
  endforeach()
endforeach()

install(TARGETS guandu_sdk guandu_wire EXPORT guandu_sdk ARCHIVE COMPONENT sdk
        INCLUDES DESTINATION ${headers})
install(EXPORT guandu_sdk NAMESPACE guandu:: FILE guandu_sdk-targets.cmake DESTINATION ${package}
        COMPONENT sdk)
file(GLOB public_headers CONFIGURE_DEPENDS *.hpp)
install(FILES ${public_headers} DESTINATION ${headers}/clients/sdk COMPONENT sdk)
install(DIRECTORY ${PROJECT_BINARY_DIR}/generated/proto/guandu DESTINATION ${headers} COMPONENT sdk
        FILES_MATCHING PATTERN *.pb.h PATTERN records.pb.h EXCLUDE)

configure_file(guandu_sdk-config.cmake.in guandu_sdk-config.cmake @ONLY)
write_basic_package_version_file(guandu_sdk-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/guandu_sdk-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/guandu_sdk-config-version.cmake
        DESTINATION ${package} COMPONENT sdk)
