#include "storage/inquiry/inquiry.hpp"

#include <google/protobuf/struct.pb.h>

#include "storage/inquiry/questions.hpp"
#include "storage/inquiry/respondent.hpp"
#include "storage/location.hpp"
#include "storage/words.hpp"

namespace guandu::storage {
namespace {

constexpr std::size_t most_answer_bytes = std::size_t{16} * 1024 * 1024;

std::string in_hexadecimal(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string hex;
  for (const char byte : bytes) {
    hex += digits[static_cast<unsigned char>(byte) >> 4];
    hex += digits[byte & 15];
  }
  return hex;
}

// A whole number or a text comes as itself, as it does from SQLite's JSON functions.
Value value_in_json(const Row& row, int column) {
  std::string json = row.text(column);
  if (std::to_string(row.integer(column)) == json) return row.integer(column);
  if (!json.starts_with('"')) return json;
  google::protobuf::Value text;
  read_json(json, text, "a text in JSON");
  return text.string_value();
}

Value value_in(const Row& row, int column) {
  switch (row.kind(column)) {
    case Row::Kind::integer: return row.integer(column);
    case Row::Kind::real: return row.real(column);
    case Row::Kind::text: return row.text(column);
    case Row::Kind::blob: return in_hexadecimal(row.view(column));
    case Row::Kind::json: return value_in_json(row, column);
    case Row::Kind::null: break;
  }
  return {};
}

}  // namespace

bool Gathering::take(const Row& row) {
  for (int column = 0; column < row.size(); ++column) {
    const bool number =
        row.kind(column) == Row::Kind::integer || row.kind(column) == Row::Kind::real;
    bytes += sizeof(Value) + (number ? 0 : row.view(column).size());
  }
  answer.more = answer.rows.size() == most_rows || bytes > most_answer_bytes;
  if (answer.more) return false;
  std::vector<Value>& values = answer.rows.emplace_back();
  for (int column = 0; column < row.size(); ++column) values.push_back(value_in(row, column));
  return true;
}

Inquiry::Inquiry(const std::string& location, Fold fold, std::function<bool()> should_stop) {
  try {
    respondent_ =
        is_url(location) ? postgres_respondent(location) : sqlite_respondent(location, fold);
  } catch (const SqlError& error) {
    throw std::runtime_error("cannot read the database " + shown(location) + ": " + error.what());
  }
  respondent_->database().stop_when(std::move(should_stop));
}

Inquiry::~Inquiry() = default;

Rows Inquiry::ask(Question question, const Arguments& arguments, std::size_t most_rows) {
  return respondent_->ask(sql_of(question, respondent_->database()), arguments, most_rows);
}

Rows Inquiry::query(const std::string& sql, std::size_t most_rows) {
  if (sql.find('\0') != std::string::npos) throw BadQuery("the query holds a zero byte");
  try {
    return respondent_->query(sql, most_rows);
  } catch (const SqlError& error) {
    throw BadQuery(error.what());
  }
}

}  // namespace guandu::storage
