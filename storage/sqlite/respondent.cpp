#include "storage/inquiry/respondent.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include "storage/sqlite/engine.hpp"
#include "storage/sqlite/memory_budget.hpp"
#include "storage/sqlite/sandbox.hpp"

namespace guandu::storage {
namespace {

constexpr int most_query_mebibytes = 128;

std::string_view bytes_in(sqlite3_value* value) {
  const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
  if (bytes == nullptr) return {};
  return {bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))};
}

void call_fold(sqlite3_context* call, int, sqlite3_value** arguments) {
  if (sqlite3_value_type(arguments[0]) == SQLITE_NULL) return;
  try {
    const std::string folded =
        (*static_cast<Inquiry::Fold*>(sqlite3_user_data(call)))(bytes_in(arguments[0]));
    sqlite3_result_text64(call, folded.data(), folded.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  } catch (const std::exception& error) {
    sqlite3_result_error(call, error.what(), -1);
  }
}

void bind_by_name(sqlite3_stmt* statement, const std::string& name, const Value& value) {
  const int index = sqlite3_bind_parameter_index(statement, (':' + name).c_str());
  if (index == 0) return;
  if (const auto* number = std::get_if<std::int64_t>(&value))
    bind_parameter(statement, index, *number);
  if (const auto* text = std::get_if<std::string>(&value))
    bind_parameter(statement, index, std::string_view(*text));
}

Rows gather_rows(sqlite3_stmt* statement, std::size_t most_rows) {
  Gathering gathering{most_rows};
  for (int column = 0; column < sqlite3_column_count(statement); ++column) {
    const char* name = sqlite3_column_name(statement, column);
    gathering.answer.columns.emplace_back(name == nullptr ? "" : name);
  }
  int code = sqlite3_step(statement);
  while (code == SQLITE_ROW && gathering.take(SqliteRow(statement))) code = sqlite3_step(statement);
  if (code != SQLITE_ROW && code != SQLITE_DONE)
    throw SqlError(sqlite3_errmsg(sqlite3_db_handle(statement)));
  return std::move(gathering.answer);
}

class SqliteRespondent final : public Respondent {
 public:
  SqliteRespondent(const std::string& path, Inquiry::Fold fold)
      : fold_(fold), database_(look_at_sqlite(path)) {
    sqlite3_create_function(database_->handle(), "folded", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                            static_cast<void*>(&fold_), call_fold, nullptr, nullptr);
  }

  Database& database() override { return *database_; }

  Rows ask(const char* sql, const Arguments& arguments, std::size_t most_rows) override {
    const Statement statement = prepare_one(database_->handle(), sql);
    for (const auto& [name, value] : arguments) bind_by_name(statement.get(), name, value);
    return gather_rows(statement.get(), most_rows);
  }

  Rows query(const std::string& sql, std::size_t most_rows) override {
    const Sandbox sandbox(*database_);
    const MemoryBudget budget(std::int64_t{most_query_mebibytes} * 1024 * 1024);
    try {
      return gather_rows(sandbox.prepare(sql).get(), most_rows);
    } catch (const SqlError&) {
      if (!budget.was_exceeded()) throw;
      throw SqlError(
          fmt::format("the query needs more than {} MiB of memory", most_query_mebibytes));
    }
  }

 private:
  Inquiry::Fold fold_;
  std::unique_ptr<SqliteConnection> database_;
};

}  // namespace

std::unique_ptr<Respondent> sqlite_respondent(const std::string& path, Inquiry::Fold fold) {
  return std::make_unique<SqliteRespondent>(path, fold);
}

}  // namespace guandu::storage
