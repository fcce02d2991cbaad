guandu_layer(test_disk ../faults/disk PRIVATE SQLite::SQLite3 Threads::Threads)
guandu_tests(disk disk_cases guandu_test_disk SQLite::SQLite3)
