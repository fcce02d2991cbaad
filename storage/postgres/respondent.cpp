#include "storage/inquiry/respondent.hpp"

#include <cctype>

#include "storage/postgres/engine.hpp"
#include "storage/postgres/sandbox.hpp"
#include "storage/postgres/wording.hpp"

namespace guandu::storage {
namespace {

// Each `:name` becomes a numbered parameter, or NULL if it has no argument.
std::string with_numbers(std::string_view sql, const Arguments& arguments,
                         std::vector<Parameter>& parameters) {
  std::string numbered;
  for (std::size_t colon = 0; (colon = sql.find(':')) != std::string_view::npos;) {
    std::size_t end = colon + 1;
    while (end < sql.size() && std::islower(static_cast<unsigned char>(sql[end])) != 0) ++end;
    const auto argument = arguments.find(std::string(sql.substr(colon + 1, end - colon - 1)));
    const Value* value = argument == arguments.end() ? nullptr : &argument->second;
    const std::size_t before = parameters.size();
    if (const auto* number = std::get_if<std::int64_t>(value)) parameters.emplace_back(*number);
    if (const auto* text = std::get_if<std::string>(value))
      parameters.emplace_back(std::string_view(*text));
    numbered += sql.substr(0, colon);
    numbered += parameters.size() == before ? "NULL" : '$' + std::to_string(parameters.size());
    sql.remove_prefix(end);
  }
  return numbered += sql;
}

class PostgresRespondent final : public Respondent {
 public:
  explicit PostgresRespondent(const std::string& url) : database_(look_at_postgres(url)) {}

  Database& database() override { return *database_; }

  Rows ask(const char* sql, const Arguments& arguments, std::size_t most_rows) override {
    std::vector<Parameter> parameters;
    const std::string numbered = with_numbers(for_postgres(sql), arguments, parameters);
    return gather(numbered, parameters, 64, most_rows);
  }

  Rows query(const std::string& sql, std::size_t most_rows) override {
    database_->run_script("SAVEPOINT query");
    const auto tidy_up = [this] {
      if (database_->is_connected()) database_->run_script("ROLLBACK TO query");
    };
    try {
      // Row by row, since any of them may be huge.
      Rows rows = gather(vetted_query(*database_, sql), {}, 1, most_rows);
      tidy_up();
      return rows;
    } catch (const SqlError&) {
      tidy_up();
      throw;
    }
  }

 private:
  Rows gather(const std::string& sql, std::span<const Parameter> parameters, int rows_at_a_time,
              std::size_t most_rows) {
    Gathering gathering{most_rows};
    gathering.answer.columns = database_->browse(
        sql, parameters, rows_at_a_time, [&](const Row& row) { return gathering.take(row); });
    return std::move(gathering.answer);
  }

  std::unique_ptr<PostgresConnection> database_;
};

}  // namespace

std::unique_ptr<Respondent> postgres_respondent(const std::string& url) {
  return std::make_unique<PostgresRespondent>(url);
}

}  // namespace guandu::storage
