set(generated ${PROJECT_BINARY_DIR}/generated/proto)
file(MAKE_DIRECTORY ${generated})
file(GLOB all_protos CONFIGURE_DEPENDS guandu/v1/*.proto)

function(guandu_protos target)
  add_library(${target} STATIC)
  foreach(name IN LISTS ARGN)
    set(stem ${generated}/guandu/v1/${name}.pb)
    add_custom_command(
      OUTPUT ${stem}.cc ${stem}.h
      COMMAND protobuf::protoc --cpp_out=${generated} -I ${CMAKE_CURRENT_SOURCE_DIR}
              guandu/v1/${name}.proto
      DEPENDS ${all_protos}
      COMMENT "Generating C++ for ${name}.proto"
      VERBATIM)
    target_sources(${target} PRIVATE ${stem}.cc)
  endforeach()
  target_include_directories(${target} SYSTEM PUBLIC ${generated})
  target_link_libraries(${target} PUBLIC protobuf::libprotobuf)
  # protoc reuses names between files, and its warnings are not ours to mend.
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  target_compile_options(${target} PRIVATE -w)
endfunction()

guandu_protos(guandu_wire common table battle auto_battle world save conquest lobby account chat ladder
              editor wire)
guandu_protos(guandu_records records)
target_link_libraries(guandu_records PUBLIC guandu_wire)

guandu_layer(codec codec PUBLIC guandu_records guandu_campaign guandu_conquest)
