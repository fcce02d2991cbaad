// Admins' questions, on a read-only connection of their own, so that none waits for the writer or
// makes it wait.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace guandu::storage {

class Respondent;

// A blob comes as hexadecimal text.
using Value = std::variant<std::monostate, std::int64_t, double, std::string>;

struct Rows {
  std::vector<std::string> columns;
  std::vector<std::vector<Value>> rows;
  // Rows were left out, for their number or their size.
  bool more = false;
};

// See questions.cpp for their columns and parameters.
enum class Question : std::uint8_t {
  saves,
  players,
  roster,
  inventory,
  flags,
  nations,
  battles,
  history,
  checkpoints,
  events,
  firings,
  accounts,
  reports,
  audit,
  nodes,
  schema,
};

// By name. A parameter that is not given is NULL.
using Arguments = std::map<std::string, Value>;

// The fault lies with the query.
struct BadQuery : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Sees the database as it was at one moment, so keep it briefly: the log grows meanwhile.
class Inquiry {
 public:
  // SQL's `folded(text)`, by which names are searched. PostgreSQL has one of its own.
  using Fold = std::string (*)(std::string_view);

  // Throws std::runtime_error if the database cannot be read.
  Inquiry(const std::string& location, Fold fold, std::function<bool()> should_stop);
  ~Inquiry();

  Rows ask(Question question, const Arguments& arguments, std::size_t most_rows);
  // One statement of anybody's, which can only read, and no hash. Throws BadQuery.
  Rows query(const std::string& sql, std::size_t most_rows);

 private:
  std::unique_ptr<Respondent> respondent_;
};

}  // namespace guandu::storage
