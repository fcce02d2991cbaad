guandu_layer(runtime runtime PUBLIC guandu_storage guandu_pack spdlog::spdlog fmt::fmt
             PRIVATE PkgConfig::sodium PkgConfig::utf8proc PkgConfig::prometheus)
guandu_layer(rooms rooms PUBLIC guandu_runtime guandu_codec PRIVATE guandu_ai)
guandu_layer(lobby lobby PUBLIC guandu_rooms PRIVATE PkgConfig::sodium)
guandu_layer(ladder ladder PUBLIC guandu_rooms)
guandu_layer(cluster cluster PUBLIC guandu_rooms PRIVATE Threads::Threads)
guandu_layer(admin admin PUBLIC guandu_rooms nlohmann_json::nlohmann_json
             PRIVATE guandu_lobby guandu_ai PkgConfig::sodium)
guandu_embed(guandu_admin openapi ${PROJECT_SOURCE_DIR}/docs/openapi)
guandu_layer(net net PUBLIC guandu_runtime PRIVATE Boost::url Threads::Threads)
guandu_layer(cli cli PRIVATE guandu_lobby guandu_ladder guandu_cluster guandu_admin guandu_net
                             guandu_ai guandu_sdk guandu_terminal CLI11::CLI11
                             nlohmann_json::nlohmann_json)
target_compile_definitions(guandu_cli PRIVATE GUANDU_VERSION="${PROJECT_VERSION}")

guandu_embed(guandu_cli shipped_pack ${PROJECT_SOURCE_DIR}/data)

set(web ${PROJECT_SOURCE_DIR}/clients/web)
set(bundle ${PROJECT_BINARY_DIR}/web)
file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${web}/src/* ${web}/public/*
     ${PROJECT_SOURCE_DIR}/proto/*.proto)
list(FILTER web_sources EXCLUDE REGEX "/src/gen/")
add_custom_command(
  OUTPUT ${bundle}/index.html
  COMMAND node ${web}/build.mjs ${bundle}
  COMMAND ${CMAKE_COMMAND} -E touch ${bundle}/index.html
  DEPENDS ${web_sources} ${web}/build.mjs ${PROJECT_SOURCE_DIR}/package-lock.json
  COMMENT "Bundling the web client"
  VERBATIM)
guandu_embed(guandu_cli web_client ${bundle} DEPENDS ${bundle}/index.html)

add_executable(guandu main.cpp)
target_link_libraries(guandu PRIVATE guandu_cli)
# A sanitiser brings an allocator of its own.
if(NOT GUANDU_SANITIZE)
  target_sources(guandu PRIVATE allocator.cpp)
  target_link_libraries(guandu PRIVATE -Wl,--push-state,--no-as-needed PkgConfig::jemalloc
                                       -Wl,--pop-state)
endif()
