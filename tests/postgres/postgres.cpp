#include "tests/postgres/postgres.hpp"

#include <gtest/gtest.h>
#include <libpq-fe.h>

#include <array>
#include <cstdlib>
#include <random>
#include <stdexcept>

namespace guandu::test {
namespace {

std::string run_the_script(const std::string& deed, const TempDir& folder) {
  setenv("GUANDU_TEST_SCRIPT", source_path("scripts/postgres").c_str(), 1);
  setenv("GUANDU_TEST_FOLDER", folder.path().c_str(), 1);
  FILE* script =
      popen((R"("$GUANDU_TEST_SCRIPT" )" + deed + R"( "$GUANDU_TEST_FOLDER")").c_str(), "re");
  if (script == nullptr) throw std::runtime_error("cannot run scripts/postgres");
  std::array<char, 256> output{};
  const std::string printed(output.data(), fread(output.data(), 1, output.size(), script));
  if (pclose(script) != 0) throw std::runtime_error("scripts/postgres " + deed + " failed");
  return printed.substr(0, printed.find('\n'));
}

void append_rows(std::string& text, const PGresult* result) {
  constexpr Oid boolean = 16;
  for (int row = 0; row < PQntuples(result); ++row) {
    if (!text.empty()) text += ';';
    for (int column = 0; column < PQnfields(result); ++column) {
      std::string cell = PQgetvalue(result, row, column);
      if (PQftype(result, column) == boolean) cell = cell == "t" ? "1" : "0";
      text += (column == 0 ? "" : "|") + (PQgetisnull(result, row, column) != 0 ? "NULL" : cell);
    }
  }
}

}  // namespace

PrivatePostgres::PrivatePostgres() : url_(run_the_script("start", folder_)) {}

PrivatePostgres::~PrivatePostgres() { EXPECT_NO_THROW(run_the_script("stop", folder_)); }

void PrivatePostgres::halt() const { run_the_script("halt", folder_); }

void PrivatePostgres::resume() const { run_the_script("resume", folder_); }

TestDatabase::TestDatabase() {
  const char* shared = std::getenv("GUANDU_TEST_POSTGRES");
  if (shared == nullptr) {
    url_ = instance_.emplace().url();
    return;
  }
  const std::string home = shared;
  const std::string name = "test_" + std::to_string(std::random_device()());
  url_ = home.substr(0, home.rfind('/') + 1) + name;
  PostgresSession(home).run("CREATE DATABASE " + name);
}

std::optional<TestDatabase> database_if_asked_for() {
  const char* engine = std::getenv("GUANDU_TEST_ENGINE");
  if (engine == nullptr || std::string_view(engine) != "postgres") return std::nullopt;
  return std::optional<TestDatabase>(std::in_place);
}

PostgresSession::PostgresSession(const std::string& url) : connection_(PQconnectdb(url.c_str())) {
  PQsetNoticeProcessor(connection_, [](void*, const char*) {}, nullptr);
}

PostgresSession::~PostgresSession() { PQfinish(connection_); }

std::string PostgresSession::run(const std::string& statements) {
  if (PQsendQuery(connection_, statements.c_str()) != 1)
    throw std::runtime_error(PQerrorMessage(connection_));
  std::string text;
  std::string error;
  while (PGresult* result = PQgetResult(connection_)) {
    error += PQresultErrorMessage(result);
    append_rows(text, result);
    PQclear(result);
  }
  if (!error.empty()) throw std::runtime_error(error);
  return text;
}

}  // namespace guandu::test
