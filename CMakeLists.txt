cmake_minimum_required(VERSION 3.25)
project(guandu VERSION 0.1.0 LANGUAGES CXX)

option(GUANDU_TESTS "Build the tests" OFF)
option(GUANDU_GUIDED "For scripts/optimise: record a profile, or use the one that there is" OFF)
set(GUANDU_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)
include(cmake/Embed.cmake)

add_subdirectory(shared)
add_subdirectory(proto)
add_subdirectory(storage)
add_subdirectory(clients/sdk)
add_subdirectory(clients/terminal)
add_subdirectory(server)

include(cmake/Packaging.cmake)

if(GUANDU_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
