# guandu_embed(TARGET FUNCTION FOLDER [DEPENDS file...]) compiles every file under FOLDER into
# TARGET, as `guandu::embedded::FUNCTION()` in "embedded/FUNCTION.h": a map from relative path to
# bytes.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(guandu_embed target function folder)
    cmake_parse_arguments(ARG "" "" "DEPENDS" ${ARGN})
    if(NOT ARG_DEPENDS)
      file(GLOB_RECURSE ARG_DEPENDS CONFIGURE_DEPENDS ${folder}/*)
    endif()
    # Rewritten only when the list differs, so that removing a file rebuilds too.
    set(listing ${PROJECT_BINARY_DIR}/generated/${function}.list)
    file(CONFIGURE OUTPUT ${listing} CONTENT "${ARG_DEPENDS}")
    set(headers ${PROJECT_BINARY_DIR}/generated/${target})
    file(CONFIGURE OUTPUT ${headers}/embedded/${function}.h CONTENT "#pragma once
#include <map>
#include <string_view>
namespace guandu::embedded {
const std::map<std::string_view, std::string_view>& ${function}();
}
")
    target_include_directories(${target} PRIVATE ${headers})
    set(source ${PROJECT_BINARY_DIR}/generated/${function}.cpp)
    add_custom_command(
      OUTPUT ${source}
      COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${folder} -DOUTPUT=${source}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${ARG_DEPENDS} ${listing} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMENT "Embedding ${function}"
      VERBATIM)
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                     COMPILE_OPTIONS -Wno-overlength-strings)
  endfunction()
  return()
endif()

file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
set(entries "")
foreach(path IN LISTS paths)
  file(READ "${FOLDER}/${path}" hex HEX)
  file(SIZE "${FOLDER}/${path}" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "    {\"${path}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"embedded/${FUNCTION}.h\"
namespace guandu::embedded {
const std::map<std::string_view, std::string_view>& ${FUNCTION}() {
  static const std::map<std::string_view, std::string_view> files{
${entries}  };
  return files;
}
}
")
