# guandu_layer(NAME FOLDER [PUBLIC lib...] [PRIVATE lib...]) makes the library guandu_NAME from
# the sources in FOLDER.
#
# Includes are written from the repository's root ("shared/battle/state.hpp"), but the root is on
# no include path. Each layer exports a tree that holds a link to its own folder alone, so
# including a layer that is not linked fails to compile.
function(guandu_layer name folder)
  cmake_parse_arguments(ARG "" "" "PUBLIC;PRIVATE" ${ARGN})
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  string(REGEX REPLACE "/$" "" folder "${folder}")
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${folder})
  set(tree ${PROJECT_BINARY_DIR}/layers/${name})
  cmake_path(GET path PARENT_PATH parent)
  file(MAKE_DIRECTORY ${tree}/${parent})
  file(CREATE_LINK ${folder} ${tree}/${path} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(guandu_${name} STATIC ${sources})
  target_include_directories(guandu_${name} PUBLIC ${tree})
  target_link_libraries(guandu_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()
