# The real `main`, over a disk that a test steers. The product itself has no such way in.
add_executable(guandu_on_faulty_disk ${PROJECT_SOURCE_DIR}/server/main.cpp steering/steering.cpp)
target_link_libraries(guandu_on_faulty_disk PRIVATE guandu_cli guandu_test_disk SQLite::SQLite3
                                                    Threads::Threads)

guandu_layer(test_crowd crowd PUBLIC guandu_test_desk guandu_storage fmt::fmt)
guandu_tests(faults process guandu_test_crowd)
target_compile_definitions(faults_tests
                           PRIVATE GUANDU_ON_FAULTY_DISK="$<TARGET_FILE:guandu_on_faulty_disk>")
add_dependencies(faults_tests guandu guandu_on_faulty_disk)

guandu_tests(mishap rig guandu_test_rig)
