#include "tests/sim/core/machine/stock.hpp"

#include <stdexcept>

#include "storage/sqlite/connection.hpp"
#include "storage/sqlite/migrating.hpp"

namespace guandu::sim {
namespace {

struct Edit {
  std::string file;
  std::string from;
  std::string to;
};

pack::Loaded edition_of(pack::Files files, const std::vector<Edit>& edits) {
  for (const auto& [file, from, to] : edits) {
    std::string& text = files.at(file);
    text.replace(text.find(from), from.size(), to);
  }
  pack::Loaded loaded = pack::load(files);
  if (!loaded.problems.empty()) throw std::runtime_error(pack::describe(loaded.problems.front()));
  return loaded;
}

}  // namespace

Stock::Stock() {
  const pack::Files files = test::read_pack_files(test::source_path("tests/packs/tiny"));
  const std::string wine =
      R"("wine": {"kind": "consumable", "price": 15, "effects": [{"type": "heal_mp", "amount": 2}]},)";
  editions_ = {
      edition_of(files, {}),
      edition_of(files, {{"defs/items.json", R"(2}, "price": 40)", R"(3}, "price": 46)"},
                         {"defs/skills.json", R"("power": 2)", R"("power": 5)"},
                         {"defs/terrain.json", R"("avoid": 25)", R"("avoid": 10)"},
                         {"scenarios/ford.json", R"("gold": 100)", R"("gold": 120)"}}),
      edition_of(files, {{"defs/terrain.json", R"("plain")", R"("meadow")"}}),
      edition_of(files, {{"defs/items.json", wine, ""},
                         {"scenarios/ford.json", R"("wine", )", ""},
                         {"scenarios/granary.json", R"("wine", )", ""},
                         {"scenarios/duel.json", R"("wine")", R"("bean")"}}),
  };

  const std::string path = new_database();
  {
    storage::SqliteConnection database(path, storage::SqliteConnection::Access::read_write);
    // Small pages make commits cheap, and rows span several of them.
    database.run_script("PRAGMA page_size = 1024; PRAGMA journal_mode = WAL");
    storage::migrate(database);
  }
  empty_database_ = test::read_file(path);
}

const pack::Loaded& Stock::edition_with(const std::string& hash) const {
  for (const pack::Loaded& edition : editions_) {
    if (edition.pack->hash == hash) return edition;
  }
  throw std::runtime_error("a game has pinned unknown content");
}

std::string Stock::new_database() const {
  std::string path = (folder_.path() / "sim.db").string();
  for (const char* suffix : {"", "-wal", "-shm"}) std::filesystem::remove(path + suffix);
  test::write_file(path, empty_database_);
  return path;
}

}  // namespace guandu::sim
