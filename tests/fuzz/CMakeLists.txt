guandu_layer(fuzz_kit kit PUBLIC guandu_test_support)
guandu_layer(fuzz_content content PUBLIC guandu_fuzz_kit PRIVATE guandu_ai)
guandu_layer(fuzz_server server PUBLIC guandu_fuzz_kit PRIVATE guandu_test_rig guandu_net)

guandu_tests(fuzz replay guandu_fuzz_content guandu_fuzz_server)

if(NOT GUANDU_SANITIZE MATCHES fuzzer)
  return()
endif()

# Coverage of these would only slow the runs down, and checking protoc's code the build.
foreach(layer fuzz_kit fuzz_server test_rig sdk)
  target_compile_options(guandu_${layer} PRIVATE -fno-sanitize=fuzzer-no-link)
endforeach()
foreach(layer wire records)
  target_compile_options(guandu_${layer} PRIVATE -fno-sanitize=all)
endforeach()
# Little of a run is spent in these, and optimising them takes minutes.
foreach(layer fuzz_server test_rig sdk net admin ladder lobby runtime storage)
  target_compile_options(guandu_${layer} PRIVATE -O0)
endforeach()

# guandu_fuzzers(FOLDER NAME...) makes the program fuzz_NAME from NAME_target() in FOLDER.
function(guandu_fuzzers folder)
  foreach(name IN LISTS ARGN)
    add_executable(fuzz_${name} driver/driver.cpp)
    target_compile_definitions(fuzz_${name} PRIVATE GUANDU_FUZZ_TARGET=${name}_target)
    target_link_libraries(fuzz_${name} PRIVATE guandu_fuzz_${folder})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endfunction()

guandu_fuzzers(content pack rows script save)
guandu_fuzzers(server messages http)
