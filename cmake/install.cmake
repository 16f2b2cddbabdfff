include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/netlore)
install(TARGETS netlore EXPORT netlore-targets FILE_SET HEADERS)
install(EXPORT netlore-targets NAMESPACE netlore:: DESTINATION ${package_folder})
write_basic_package_version_file(netlore-config-version.cmake
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/netlore-compiled.cmake cmake/netlore-config.cmake cmake/netlore-dependencies.cmake
              ${PROJECT_BINARY_DIR}/netlore-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/netlore)

if(PROJECT_IS_TOP_LEVEL)
    # Installing builds nothing. The program goes along if it has been built.
    set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)
    if(TARGET netlore-cli)
        install(TARGETS netlore-cli OPTIONAL)
    endif()
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_FILE_NAME netlore-${PROJECT_VERSION})
    include(CPack)
endif()
