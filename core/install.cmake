# What `cmake --install` gives to find_package(flipbeam).
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/flipbeam")
install(TARGETS flipbeam EXPORT flipbeam FILE_SET HEADERS)
install(EXPORT flipbeam NAMESPACE flipbeam:: FILE flipbeam-config.cmake DESTINATION "${package_dir}")

write_basic_package_version_file(flipbeam-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/flipbeam-config-version.cmake" DESTINATION "${package_dir}")
