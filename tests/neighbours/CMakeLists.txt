guandu_layer(test_street street PUBLIC guandu_test_desk guandu_net fmt::fmt)
guandu_tests(neighbours cases guandu_test_street)

add_executable(neighbours_latency latency/main.cpp)
add_executable(soak soak/churn.cpp soak/main.cpp)
foreach(program neighbours_latency soak)
  target_link_libraries(${program} PRIVATE guandu_test_street CLI11::CLI11)
endforeach()

foreach(target neighbours_tests neighbours_latency soak)
  add_dependencies(${target} guandu)
endforeach()
# These wait for the server nearly all the time, and are slow to optimise.
foreach(target guandu_test_street neighbours_tests neighbours_latency soak)
  target_compile_options(${target} PRIVATE -O0)
endforeach()

# Every kind of churn once. Too short to judge, it fails only on a refusal.
add_test(NAME soak.smoke COMMAND soak --minutes 0)
set_tests_properties(soak.smoke PROPERTIES TIMEOUT 600)
