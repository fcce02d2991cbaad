find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

# guandu_tests(NAME FOLDER lib...) makes the program NAME_tests from the sources under FOLDER.
function(guandu_tests name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE GTest::gmock_main GTest::gmock ${ARGN})
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
                       PROPERTIES TIMEOUT 600)
endfunction()

# Runs those that match the patterns a second time, on PostgreSQL. Many of the rest plant faults in
# SQLite, or would add minutes.
function(guandu_tests_on_postgres name)
  list(JOIN ARGN : filter)
  gtest_discover_tests(${name}_tests TEST_PREFIX postgres.${name}. TEST_FILTER ${filter}
                       DISCOVERY_MODE PRE_TEST
                       PROPERTIES TIMEOUT 600 ENVIRONMENT GUANDU_TEST_ENGINE=postgres)
endfunction()

guandu_layer(test_support support PUBLIC guandu_pack)
target_compile_definitions(guandu_test_support PRIVATE GUANDU_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

guandu_layer(test_postgres postgres PUBLIC guandu_test_support PRIVATE PkgConfig::libpq GTest::gtest)

guandu_layer(test_fixtures shared/fixtures
             PUBLIC guandu_ai guandu_test_support GTest::gmock nlohmann_json::nlohmann_json)
guandu_tests(rules shared/rules guandu_test_fixtures)
guandu_tests(world shared/world guandu_conquest guandu_test_support nlohmann_json::nlohmann_json)
guandu_tests(stealth shared/stealth guandu_test_fixtures)
guandu_layer(test_twins twins PUBLIC guandu_test_fixtures guandu_codec)
guandu_tests(codec proto guandu_test_twins guandu_sdk guandu_storage)
guandu_tests(pack shared/pack guandu_ai guandu_test_support nlohmann_json::nlohmann_json)

guandu_layer(test_rig server/rig PUBLIC guandu_lobby guandu_ladder guandu_admin guandu_ai guandu_sdk
                                        guandu_test_postgres GTest::gmock SQLite::SQLite3)
guandu_tests(server server/cases guandu_test_rig nlohmann_json::nlohmann_json)
guandu_tests(community server/community guandu_test_rig)
guandu_tests(conquest server/conquest guandu_test_rig)
guandu_tests(storage storage guandu_test_rig)
guandu_tests_on_postgres(server Lobby.* Playtests.* LateJoiner.*)
guandu_tests_on_postgres(community Accounts.* Chat.* Ladder.* Listings.* MyGames.*)
guandu_tests_on_postgres(conquest Conquest.* MonthTimer.* Sieges.*)

guandu_layer(test_harness process/harness
             PUBLIC guandu_sdk guandu_test_postgres GTest::gtest nlohmann_json::nlohmann_json)
target_compile_definitions(guandu_test_harness
                           PRIVATE GUANDU_BINARY="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/guandu")
guandu_tests(process process/cases guandu_test_harness SQLite::SQLite3)
add_dependencies(process_tests guandu)
guandu_layer(test_desk process/desk PUBLIC guandu_test_harness GTest::gmock PRIVATE SQLite::SQLite3)
guandu_tests(admin process/admin guandu_test_desk guandu_admin)
add_dependencies(admin_tests guandu)
guandu_tests_on_postgres(admin Bans.* Manual.* PasswordReset.* Pruning.* Reports.* Rollback.* Why.*
                         Saves.AreFound* Saves.Deleting*)
guandu_tests(net net guandu_test_harness guandu_net guandu_cli guandu_admin CLI11::CLI11)

guandu_layer(test_client_support clients/support PUBLIC guandu_test_harness PRIVATE OpenSSL::SSL)
target_compile_definitions(guandu_test_client_support
                           PRIVATE GUANDU_BINARY="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/guandu")
if(GUANDU_SANITIZE)
  set(sanitizer_flag -fsanitize=${GUANDU_SANITIZE})
endif()
guandu_tests(sdk clients/sdk guandu_test_client_support)
target_compile_definitions(
  sdk_tests PRIVATE GUANDU_CMAKE="${CMAKE_COMMAND}" GUANDU_COMPILER="${CMAKE_CXX_COMPILER}"
  GUANDU_BUILD_DIR="${PROJECT_BINARY_DIR}"
  GUANDU_SANITIZER_FLAG="${sanitizer_flag}")
guandu_tests(terminal clients/terminal guandu_test_client_support guandu_terminal)
add_dependencies(sdk_tests guandu)
add_dependencies(terminal_tests guandu)

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(benchmarks ${benchmarks})
target_link_libraries(benchmarks PRIVATE guandu_ai guandu_test_support benchmark::benchmark_main)

foreach(folder sim faults cluster release fuzz limits neighbours bench/versus)
  add_subdirectory(${folder})
endforeach()
