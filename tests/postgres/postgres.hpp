// A real PostgreSQL for tests.
#pragma once

#include <optional>
#include <string>

#include "tests/support/files.hpp"

struct pg_conn;

namespace guandu::test {

// One that the test has to itself, and may crash.
class PrivatePostgres {
 public:
  PrivatePostgres();
  ~PrivatePostgres();
  PrivatePostgres(const PrivatePostgres&) = delete;
  PrivatePostgres& operator=(const PrivatePostgres&) = delete;

  const std::string& url() const { return url_; }
  void halt() const;
  void resume() const;

 private:
  TempDir folder_;
  std::string url_;
};

// An empty database in the instance that GUANDU_TEST_POSTGRES names, or else in a private one.
// It is left there: dropping it would wait for a checkpoint.
class TestDatabase {
 public:
  TestDatabase();

  const std::string& url() const { return url_; }

 private:
  std::optional<PrivatePostgres> instance_;
  std::string url_;
};

// With GUANDU_TEST_ENGINE=postgres, rigs and servers that would make an SQLite file get this.
std::optional<TestDatabase> database_if_asked_for();

// Another program's session.
class PostgresSession {
 public:
  explicit PostgresSession(const std::string& url);
  ~PostgresSession();
  PostgresSession(const PostgresSession&) = delete;
  PostgresSession& operator=(const PostgresSession&) = delete;

  // Rows are joined by `;` and columns by `|`, and truths are 1 and 0. Throws if it fails.
  std::string run(const std::string& statements);

 private:
  pg_conn* connection_;
};

}  // namespace guandu::test
