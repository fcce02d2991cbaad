#include "tests/bench/versus/load/scenarios/clones.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include <array>
#include <memory>
#include <random>
#include <stdexcept>

#include "tests/bench/versus/socket/poller.hpp"

namespace guandu::bench {
namespace {

class Sql {
 public:
  explicit Sql(const std::filesystem::path& file) {
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(file.c_str(), &opened, SQLITE_OPEN_READWRITE, nullptr);
    connection_.reset(opened);
    check(result);
  }

  // Returns the first column of the rows.
  std::vector<std::string> run(const std::string& statements) {
    std::vector<std::string> values;
    const auto keep = [](void* into, int, char** row, char**) {
      static_cast<std::vector<std::string>*>(into)->emplace_back(*row == nullptr ? "" : *row);
      return 0;
    };
    check(sqlite3_exec(connection_.get(), statements.c_str(), keep, &values, nullptr));
    return values;
  }

 private:
  void check(int result) const {
    if (result != SQLITE_OK) throw std::runtime_error(sqlite3_errmsg(connection_.get()));
  }

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_{nullptr, sqlite3_close};
};

struct RoomTable {
  const char* name;
  const char* room_column;
  // Another that has to be unique.
  const char* unique_column = "";
};

constexpr std::array room_tables{RoomTable{"room", "id"},
                                 RoomTable{"battle", "id"},
                                 RoomTable{"invitation", "room_id", "code"},
                                 RoomTable{"request", "room_id", "request_key"},
                                 RoomTable{"seat", "room_id"},
                                 RoomTable{"journal_chunk", "battle_id"}};

// The columns are asked for, so that a migration which adds one changes nothing here.
void copy_rows(Sql& sql, const RoomTable& table) {
  std::string values;
  for (const std::string& column :
       sql.run(fmt::format("SELECT name FROM pragma_table_info('{}')", table.name))) {
    if (!values.empty()) values += ", ";
    const bool is_own = column == table.room_column || column == table.unique_column;
    values += is_own ? "clone.id" : "source." + column;
  }
  sql.run(fmt::format(
      "CREATE TEMP TABLE source AS SELECT * FROM {0};"
      "INSERT INTO {0} SELECT {1} FROM clone CROSS JOIN source ON source.{2} = clone.original;"
      "DROP TABLE source",
      table.name, values, table.room_column));
}

}  // namespace

std::vector<Clone> clone_battles(const std::filesystem::path& database,
                                 const std::vector<std::string>& originals, int count) {
  Sql sql(database);
  sql.run(
      "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000;"
      "BEGIN; CREATE TEMP TABLE clone (id TEXT, original TEXT)");
  std::mt19937_64 ids(count);
  std::vector<Clone> clones;
  clones.reserve(count);
  for (std::size_t i = 0; std::ssize(clones) < count; i = (i + 1) % originals.size()) {
    clones.push_back({fmt::format("{:016x}", ids()), i});
    sql.run(fmt::format("INSERT INTO clone VALUES ('{}', '{}')", clones.back().id, originals[i]));
  }
  for (const RoomTable& table : room_tables) copy_rows(sql, table);
  sql.run("COMMIT; PRAGMA journal_mode = WAL");
  return clones;
}

void evict_from_cache(const std::filesystem::path& file) {
  const int descriptor = checked(open(file.c_str(), O_RDONLY | O_CLOEXEC), "open");
  const bool evicted =
      fsync(descriptor) == 0 && posix_fadvise(descriptor, 0, 0, POSIX_FADV_DONTNEED) == 0;
  close(descriptor);
  if (!evicted) throw std::runtime_error("cannot take " + file.string() + " out of the cache");
}

}  // namespace guandu::bench
