#include "storage/postgres/sandbox.hpp"

#include "storage/inquiry/respondent.hpp"
#include "storage/postgres/wording.hpp"

// The server's role may do anything to its database, and need not be allowed to make another that
// may do less. So PostgreSQL parses the query as a view, and the tree that it stores is read.
namespace guandu::storage {
namespace {

// Temporary names come before all others.
constexpr const char* stand_ins = R"(
  CREATE TEMP VIEW account AS SELECT id, name, name_key, deleted, created_at FROM account;
  CREATE TEMP VIEW token AS SELECT device_id, account_id, created_at, last_used_at FROM token;
  CREATE TEMP VIEW node AS SELECT id, name, address, version, started_at, seen_ms, lease_ms,
    draining, rooms, connections FROM node)";

constexpr const char* forbidden_table = R"(
  SELECT relname FROM pg_rewrite, regexp_matches(ev_action::text, ':relid (\d+)', 'g') AS found,
    pg_class
  WHERE ev_class = 'pg_temp.query'::regclass AND pg_class.oid = found[1]::oid
    AND relnamespace != pg_my_temp_schema()
    AND (relnamespace != (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
      OR relname IN ('account', 'token', 'node')))";

// Immutable ones read nothing but their arguments, and so do those that are named here.
constexpr const char* forbidden_function = R"(
  SELECT proname FROM pg_rewrite,
    regexp_matches(ev_action::text, ':(funcid|opfuncid|aggfnoid|winfnoid) (\d+)', 'g') AS found,
    pg_proc
  WHERE ev_class = 'pg_temp.query'::regclass AND pg_proc.oid = found[2]::oid AND provolatile != 'i'
    AND proname !~ ('^(now|age|random|concat|concat_ws|format|extract|generate_series|length'
      '|array_to_string|anytextcat|textanycat|quote_.*|(to|row_to|array_to)_jsonb{0,1}|jsonb{0,1}_.*'
      '|to_(char|date|number|timestamp)|date.*|time.*|interval.*)$'))";

// A semicolon, and a comment after it, could not stand inside brackets.
std::string_view without_its_end(std::string_view sql) {
  constexpr std::string_view blank = "; \t\r\n";
  sql = sql.substr(0, sql.find_last_not_of(blank) + 1);
  const std::size_t semicolon = sql.rfind(';');
  if (semicolon == std::string_view::npos) return sql;
  const std::string_view rest = sql.substr(sql.find_first_not_of(blank, semicolon));
  const bool only_a_comment =
      rest.starts_with("--") && rest.find_first_of("\n'\"") == std::string_view::npos;
  return only_a_comment ? without_its_end(sql.substr(0, semicolon)) : sql;
}

}  // namespace

std::string vetted_query(PostgresConnection& database, const std::string& sql) {
  const std::string query = storable(without_its_end(sql));
  if (query.empty()) throw SqlError("the query is empty");
  database.run_script(stand_ins);
  try {
    // By itself first, so that it cannot close the brackets around it and be another inside them.
    database.parse(query);
  } catch (const SqlError& error) {
    const std::string_view why = error.what();
    if (why.starts_with("column ") && why.find("hash") != std::string_view::npos)
      throw SqlError(no_hashes);
    if (why.starts_with("cannot insert multiple commands"))
      throw SqlError("only one statement can be run at a time");
    throw;
  }
  try {
    database.execute_once("CREATE TEMP VIEW query AS SELECT FROM (" + query + "\n) AS answer", {},
                          {});
  } catch (const Outage&) {
    throw;
  } catch (const SqlError&) {
    throw SqlError(only_select);
  }
  database.run_script("SET TRANSACTION READ ONLY");
  if (const auto table = database.find_text(forbidden_table)) {
    throw SqlError(table == "account" || table == "token"
                       ? no_hashes
                       : "that table cannot be read here: " + *table);
  }
  if (const auto function = database.find_text(forbidden_function))
    throw SqlError("the function " + *function + " cannot be used here");
  return query;
}

}  // namespace guandu::storage
