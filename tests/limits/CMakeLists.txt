guandu_layer(test_gauge gauge PUBLIC guandu_test_support GTest::gmock)

guandu_tests(file_limits files guandu_test_gauge nlohmann_json::nlohmann_json)
target_sources(file_limits_tests PRIVATE ../shared/pack/sample.cpp ../shared/pack/world_sample.cpp)
target_include_directories(file_limits_tests PRIVATE ../shared/pack)

guandu_tests(server_limits server guandu_test_gauge guandu_test_harness SQLite::SQLite3)
add_dependencies(server_limits_tests guandu)

# For bench/growth_bench.cpp.
target_link_libraries(benchmarks PRIVATE guandu_lobby)
