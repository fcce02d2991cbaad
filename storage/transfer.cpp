#include "storage/transfer.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <filesystem>
#include <ranges>

#include "shared/base/digest.hpp"
#include "shared/base/lookup.hpp"
#include "storage/location.hpp"
#include "storage/postgres/migrating.hpp"
#include "storage/postgres/tail.hpp"
#include "storage/postgres/wording.hpp"
#include "storage/room_rows.hpp"
#include "storage/sqlite/engine.hpp"
#include "storage/sqlite/file_lock.hpp"
#include "storage/sqlite/sandbox.hpp"

namespace guandu::storage {
namespace {

constexpr std::int64_t rows_between_reports = 1000;

// Each after those that it refers to, and `resolution` after `report`, whose trigger deletes from
// it.
constexpr auto tables_in_order = std::to_array<std::string_view>(
    {"service_clock", "node",     "account",      "token",      "regard",        "ban",
     "pack",          "adoption", "room",         "invitation", "request",       "seat",
     "save",          "world",    "save_receipt", "event",      "firing",        "history",
     "checkpoint",    "battle",   "playtest",     "journal",    "journal_chunk", "outbox",
     "chat",          "report",   "resolution",   "ticket",     "rating",        "rating_due",
     "rating_change", "audit",    "announcement"});

void append_escaped(std::string& line, std::string_view text) {
  for (const char letter : text) {
    switch (letter) {
      case '\\': line += "\\\\"; break;
      case '\t': line += "\\t"; break;
      case '\n': line += "\\n"; break;
      case '\r': line += "\\r"; break;
      default: line += letter;
    }
  }
}

// In the text format of COPY. A row gives the same line from both engines.
std::string line_of(const Row& row) {
  std::string line;
  for (int column = 0; column < row.size(); ++column) {
    switch (row.kind(column)) {
      case Row::Kind::null: line += "\\N"; break;
      case Row::Kind::integer: line += std::to_string(row.integer(column)); break;
      case Row::Kind::real: line += fmt::format("{}", row.real(column)); break;
      case Row::Kind::blob:
        line += "\\\\x";
        for (const char byte : row.view(column)) {
          line += "0123456789abcdef"[static_cast<unsigned char>(byte) >> 4];
          line += "0123456789abcdef"[byte & 15];
        }
        break;
      default: append_escaped(line, storable(row.view(column)));
    }
    line += column + 1 == row.size() ? '\n' : '\t';
  }
  return line;
}

// Of some rows, whatever their order.
struct Fingerprint {
  void add(std::string_view line) {
    sum += std::stoull(digest_of(line).substr(0, 16), nullptr, 16);
    ++rows;
  }
  bool operator==(const Fingerprint&) const = default;

  std::uint64_t sum = 0;
  std::int64_t rows = 0;
};

class Removal {
 public:
  Removal(const std::string& path, const std::string& url,
          const std::function<void(const TransferProgress&)>& tell)
      : lock_(path), source_(look_at_sqlite(path)), target_(url, {}), tell_(tell) {}

  std::int64_t carry_out(const AuditEntry& entry) {
    check_all_tables_are_known();
    migrate(target_);
    target_.run_script("BEGIN; SET CONSTRAINTS ALL DEFERRED; LOCK node IN EXCLUSIVE MODE");
    clear_target();
    std::map<std::string_view, Fingerprint> sent;
    for (const std::string_view table : tables_in_order) sent[table] = copy(table);
    std::int64_t rows = 0;
    for (const std::string_view table : tables_in_order) {
      compare(table, sent[table]);
      rows += sent[table].rows;
    }
    settle_in();
    write_audit(target_, entry);
    target_.run("COMMIT");
    return rows;
  }

 private:
  void check_all_tables_are_known() {
    for (const std::string& table : source_->list_texts(
             "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'")) {
      if (table != "migration" && !contains(tables_in_order, table))
        throw SqlError("the file has a table that is not Guandu's: " + table);
    }
  }

  // A node that has been tried on it has left only its content.
  void clear_target() {
    if (target_.find_integer("SELECT 1 FROM account UNION ALL SELECT 1 FROM room LIMIT 1"))
      throw SqlError("the target holds accounts or games already");
    if (target_.find_integer("SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
                             "AND starts_with(application_name, ?)",
                             node_session_prefix))
      throw SqlError("a node is running on the target; stop it first");
    for (const std::string_view table : tables_in_order | std::views::reverse)
      target_.run_script(fmt::format("DELETE FROM {}", table));
  }

  // The target's, which name `rowid` where the order of the rows matters.
  std::string columns_of(std::string_view table) {
    return *target_.find_text(
        "SELECT string_agg('\"' || attname || '\"', ', ' ORDER BY attnum) FROM pg_attribute "
        "WHERE attrelid = ?::regclass AND attnum > 0 AND NOT attisdropped",
        table);
  }

  Fingerprint copy(std::string_view table) {
    const auto each_row = [&](const std::string& columns, const auto& on_row) {
      const Statement query =
          prepare_one(source_->handle(), fmt::format("SELECT {} FROM {}", columns, table));
      int code = SQLITE_OK;
      while ((code = sqlite3_step(query.get())) == SQLITE_ROW) on_row(SqliteRow(query.get()));
      if (code != SQLITE_DONE) throw SqlError(sqlite3_errmsg(source_->handle()));
    };
    TransferProgress progress{.table = std::string(table)};
    Fingerprint sent;
    try {
      each_row("count(*)", [&](const Row& row) { progress.rows = row.integer(0); });
      const std::string columns = columns_of(table);
      target_.copy_in(fmt::format("COPY {} ({}) FROM STDIN", table, columns),
                      [&](const auto& send) {
                        each_row(columns, [&](const Row& row) {
                          const std::string line = line_of(row);
                          send(line);
                          sent.add(line);
                          advance(progress);
                        });
                      });
    } catch (const SqlError& error) {
      throw SqlError(fmt::format("the table {}: {}", table, error.what()));
    }
    return sent;
  }

  void compare(std::string_view table, const Fingerprint& sent) {
    TransferProgress progress{TransferProgress::Stage::comparing, std::string(table), 0, sent.rows};
    Fingerprint found;
    target_.browse(fmt::format("SELECT {} FROM {}", columns_of(table), table), {}, 64,
                   [&](const Row& row) {
                     found.add(line_of(row));
                     advance(progress);
                     return true;
                   });
    if (found != sent) throw SqlError(fmt::format("the copy of the table {} differs", table));
  }

  void advance(TransferProgress& progress) const {
    ++progress.rows_done;
    if (progress.rows_done % rows_between_reports == 0 || progress.rows_done == progress.rows)
      tell_(progress);
  }

  // Does for the nodes what a server does when it starts on the file.
  void settle_in() {
    for (const std::string& sql : target_.list_texts(
             "SELECT format('SELECT setval(%L, max(%I)) FROM %I', "
             "  pg_get_serial_sequence(table_name, column_name), column_name, table_name) "
             "FROM information_schema.columns "
             "WHERE table_schema = current_schema() AND is_identity = 'YES'")) {
      target_.run_script(sql);
    }
    PostgresJournal journal(target_);
    for (const std::string& id : target_.list_texts("SELECT DISTINCT battle_id FROM journal"))
      journal.fold_unless_damaged(id);
    target_.run_script(
        "UPDATE room SET unserved_since = (SELECT ms FROM service_clock) "
        "  WHERE id IN (SELECT id FROM battle WHERE attended); DELETE FROM bulletin");
  }

  FileLock lock_;
  std::unique_ptr<SqliteConnection> source_;
  PostgresConnection target_;
  const std::function<void(const TransferProgress&)>& tell_;
};

}  // namespace

std::int64_t transfer(const std::string& path, const std::string& url, const AuditEntry& entry,
                      const std::function<void(const TransferProgress&)>& tell) {
  try {
    if (is_url(path) || !std::filesystem::exists(path)) throw SqlError("there is no such file");
    return Removal(path, url, tell).carry_out(entry);
  } catch (const SqlError& error) {
    throw std::runtime_error(fmt::format("cannot move {} to the database {}: {}", shown(path),
                                         place_in(url).value_or("at that URL"), error.what()));
  }
}

}  // namespace guandu::storage
