guandu_layer(test_release kit PUBLIC guandu_test_support protobuf::libprotobuf
                                     nlohmann_json::nlohmann_json PRIVATE Boost::headers)

add_executable(record_games recorders/games.cpp)
target_link_libraries(record_games PRIVATE guandu_test_release guandu_test_rig)
add_executable(record_conversations recorders/conversations.cpp)
target_link_libraries(record_conversations PRIVATE guandu_test_release guandu_test_harness)
add_dependencies(record_conversations guandu)

guandu_tests(release cases guandu_test_release guandu_test_harness)
add_dependencies(release_tests guandu)
