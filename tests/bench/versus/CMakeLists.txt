guandu_layer(bench_socket socket PRIVATE fmt::fmt)
guandu_layer(bench_load load PUBLIC fmt::fmt
             PRIVATE guandu_bench_socket guandu_sdk nlohmann_json::nlohmann_json SQLite::SQLite3)
target_compile_definitions(guandu_bench_load
                           PRIVATE GUANDU_POSTGRES_SCRIPT="${PROJECT_SOURCE_DIR}/scripts/postgres")

add_executable(versus main.cpp)
target_link_libraries(versus PRIVATE guandu_bench_load CLI11::CLI11)
# It only reads flags, and CLI11 is slow to optimise.
target_compile_options(versus PRIVATE -O0)

# Every scenario at its smallest, against Guandu alone. It fails on a refusal, never on a time.
add_test(NAME versus.smoke
         COMMAND versus moves games memory crowd spectators stored restart postgres
                 --guandu $<TARGET_FILE:guandu> --size 3 --seconds 0.1 --runs 1)
set_tests_properties(versus.smoke PROPERTIES TIMEOUT 600)
