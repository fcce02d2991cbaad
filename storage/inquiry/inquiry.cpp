#include "storage/inquiry/inquiry.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <filesystem>

#include "storage/database.hpp"
#include "storage/inquiry/memory_budget.hpp"
#include "storage/inquiry/questions.hpp"
#include "storage/inquiry/sandbox.hpp"
#include "storage/schema.hpp"

namespace guandu::storage {
namespace {

constexpr std::size_t most_answer_bytes = std::size_t{16} * 1024 * 1024;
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

Value value_in(sqlite3_stmt* statement, int column) {
  const Row row(statement);
  switch (sqlite3_column_type(statement, column)) {
    case SQLITE_INTEGER: return row.integer(column);
    case SQLITE_FLOAT: return row.real(column);
    case SQLITE_TEXT: return row.text(column);
    case SQLITE_BLOB: break;
    default: return {};
  }
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string hex;
  for (const char byte : row.text(column)) {
    hex += digits[static_cast<unsigned char>(byte) >> 4];
    hex += digits[byte & 15];
  }
  return hex;
}

void bind_by_name(sqlite3_stmt* statement, const std::string& name, const Value& value) {
  const int index = sqlite3_bind_parameter_index(statement, (':' + name).c_str());
  if (index == 0) return;
  if (const auto* number = std::get_if<std::int64_t>(&value))
    sqlite3_bind_int64(statement, index, *number);
  if (const auto* text = std::get_if<std::string>(&value)) {
    sqlite3_bind_text64(statement, index, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
  }
}

// Throws SqlError.
Rows read_rows(sqlite3_stmt* statement, std::size_t most_rows) {
  Rows answer;
  const int columns = sqlite3_column_count(statement);
  for (int column = 0; column < columns; ++column) {
    const char* name = sqlite3_column_name(statement, column);
    answer.columns.emplace_back(name == nullptr ? "" : name);
  }
  std::size_t bytes = 0;
  int code = SQLITE_OK;
  while ((code = sqlite3_step(statement)) == SQLITE_ROW) {
    for (int column = 0; column < columns; ++column) {
      const int type = sqlite3_column_type(statement, column);
      bytes += sizeof(Value) + (type == SQLITE_TEXT || type == SQLITE_BLOB
                                    ? sqlite3_column_bytes(statement, column)
                                    : 0);
    }
    answer.more = answer.rows.size() == most_rows || bytes > most_answer_bytes;
    if (answer.more) return answer;
    std::vector<Value>& row = answer.rows.emplace_back();
    for (int column = 0; column < columns; ++column) row.push_back(value_in(statement, column));
  }
  if (code != SQLITE_DONE) throw SqlError(sqlite3_errmsg(sqlite3_db_handle(statement)));
  return answer;
}

}  // namespace

Inquiry::Inquiry(const std::string& path, Fold fold, std::function<bool()> should_stop)
    : fold_(fold) {
  try {
    if (!std::filesystem::exists(path)) throw SqlError("there is no such file");
    database_ = std::make_unique<Database>(path, Database::Access::read_only);
    database_->run_script("PRAGMA temp_store = MEMORY; BEGIN");
    if (schema_version_of(*database_) < latest_schema_version()) {
      throw SqlError("it is empty or from an older version; start the server on it once");
    }
  } catch (const SqlError& error) {
    throw std::runtime_error("cannot read the database " + path + ": " + error.what());
  }
  sqlite3_create_function(database_->handle(), "folded", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                          static_cast<void*>(&fold_), call_fold, nullptr, nullptr);
  database_->stop_when(std::move(should_stop));
}

Inquiry::~Inquiry() = default;

Rows Inquiry::ask(Question question, const Arguments& arguments, std::size_t most_rows) {
  const Statement statement = prepare_one(database_->handle(), sql_of(question));
  for (const auto& [name, value] : arguments) bind_by_name(statement.get(), name, value);
  return read_rows(statement.get(), most_rows);
}

Rows Inquiry::query(const std::string& sql, std::size_t most_rows) {
  const Sandbox sandbox(*database_);
  const MemoryBudget budget(std::int64_t{most_query_mebibytes} * 1024 * 1024);
  try {
    return read_rows(sandbox.prepare(sql).get(), most_rows);
  } catch (const SqlError& error) {
    if (budget.was_exceeded())
      throw BadQuery(
          fmt::format("the query needs more than {} MiB of memory", most_query_mebibytes));
    throw BadQuery(error.what());
  }
}

}  // namespace guandu::storage
