// One connection to either engine. Private to storage.
//
// Statements are written once, in the SQL that both engines share. Parameters are `?` or `?1`, what
// stands in `/*pg ... */` is for PostgreSQL alone, and its migrations define the few functions of
// SQLite's that are used. Where that is not enough, `either` chooses between two.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace guandu::storage {

struct SqlError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What is stored cannot be read, and trying again will not help.
struct Damage : SqlError {
  using SqlError::SqlError;
};

// Damage to SQLite's own pages. The transaction that has met it can no longer commit.
struct Corruption : Damage {
  using Damage::Damage;
};

// Another node's transaction was in the way. The same work may succeed in a new one.
struct Contention : SqlError {
  using SqlError::SqlError;
};

// The connection to the database's server is lost, or cannot be made.
struct Outage : SqlError {
  using SqlError::SqlError;
};

struct Blob {
  std::string_view bytes;
};

struct Real {
  double value;
};

// Bound as NULL when empty.
struct TextOrNull {
  std::string_view text;
};

// An array of texts or of blobs, which only PostgreSQL takes.
struct List {
  std::span<const std::string_view> items;
  bool of_blobs = false;
};

using Parameter = std::variant<std::int64_t, bool, Real, std::string_view, TextOrNull, Blob, List>;

class Row {
 public:
  // A truth is an integer.
  enum class Kind : std::uint8_t { null, integer, real, text, blob, json };

  virtual ~Row() = default;

  virtual int size() const = 0;
  virtual Kind kind(int column) const = 0;
  // These three give 0, or nothing, for NULL.
  virtual std::int64_t integer(int column) const = 0;
  virtual double real(int column) const = 0;
  // Text or a blob, until the next row.
  virtual std::string_view view(int column) const = 0;

  template <typename Number>
  Number as(int column) const {
    return static_cast<Number>(integer(column));
  }
  std::string text(int column) const { return std::string(view(column)); }
  std::optional<std::int64_t> integer_if_any(int column) const {
    return kind(column) == Kind::null ? std::nullopt : std::optional(integer(column));
  }
};

// Every call throws SqlError when it fails. `sql` is a string literal: it is prepared once, for
// the types of the arguments that it first comes with.
class Database {
 public:
  using OnRow = std::function<void(const Row&)>;

  virtual ~Database() = default;

  virtual void execute(const char* sql, std::span<const Parameter> parameters,
                       const OnRow& on_row) = 0;
  virtual void run_script(const std::string& sql) = 0;
  virtual const char* either(const char* for_sqlite, const char* for_postgres) const = 0;
  virtual std::int64_t rows_changed_so_far() const = 0;
  // A statement fails with "interrupted" soon after this says so.
  virtual void stop_when(std::function<bool()> should_stop) = 0;
  // An error may or may not have ended the transaction.
  virtual void roll_back_if_open() noexcept = 0;

  template <typename... Arguments>
  void run(const char* sql, const Arguments&... arguments) {
    each(sql, [](const Row&) {}, arguments...);
  }

  template <typename Read, typename... Arguments>
  void each(const char* sql, Read on_row, const Arguments&... arguments) {
    const std::array<Parameter, sizeof...(Arguments)> parameters{parameter_of(arguments)...};
    execute(sql, parameters, std::ref(on_row));
  }

  // What `read` makes of the only row, if there is one.
  template <typename Read, typename... Arguments>
  auto find(const char* sql, Read read, const Arguments&... arguments) {
    std::optional<std::invoke_result_t<Read, const Row&>> found;
    each(sql, [&](const Row& row) { found = read(row); }, arguments...);
    return found;
  }

  template <typename... Arguments>
  std::optional<std::int64_t> find_integer(const char* sql, const Arguments&... arguments) {
    return find(sql, [](const Row& row) { return row.integer(0); }, arguments...);
  }

  template <typename... Arguments>
  std::optional<std::string> find_text(const char* sql, const Arguments&... arguments) {
    return find(sql, [](const Row& row) { return row.text(0); }, arguments...);
  }

  // The first column of every row.
  template <typename... Arguments>
  std::vector<std::string> list_texts(const char* sql, const Arguments&... arguments) {
    std::vector<std::string> texts;
    each(sql, [&](const Row& row) { texts.push_back(row.text(0)); }, arguments...);
    return texts;
  }

  // The node that the transaction is for; 0 while that takes no rooms. Unset for a server that has
  // the database to itself.
  std::optional<std::int64_t> node;

 private:
  template <typename Argument>
  static Parameter parameter_of(const Argument& argument) {
    if constexpr (std::integral<Argument> && !std::same_as<Argument, bool>) {
      return static_cast<std::int64_t>(argument);
    } else if constexpr (std::convertible_to<Argument, std::string_view>) {
      return std::string_view(argument);
    } else {
      return argument;
    }
  }
};

}  // namespace guandu::storage
