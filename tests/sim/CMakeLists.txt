guandu_layer(test_disk ../faults/disk PRIVATE SQLite::SQLite3 Threads::Threads)
guandu_tests(disk disk_cases guandu_test_disk SQLite::SQLite3)

guandu_layer(test_sim core PUBLIC guandu_test_support fmt::fmt
             PRIVATE guandu_test_rig guandu_test_disk guandu_test_fixtures)
add_executable(simulate main.cpp)
target_link_libraries(simulate PRIVATE guandu_test_sim)
guandu_tests(sim cases guandu_test_sim guandu_test_rig guandu_test_disk)
add_test(NAME sim.PlantsStillApply COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/plant --check)
