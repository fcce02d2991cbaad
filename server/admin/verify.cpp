#include "server/admin/verify.hpp"

#include <fmt/core.h>
#include <google/protobuf/util/message_differencer.h>

#include <stdexcept>

#include "proto/codec/army_records.hpp"
#include "proto/codec/battle_records.hpp"
#include "proto/codec/conquest_records.hpp"
#include "proto/codec/save_view.hpp"
#include "proto/codec/world_view.hpp"
#include "server/admin/pinned_packs.hpp"
#include "server/rooms/stored_saves.hpp"
#include "shared/campaign/story.hpp"
#include "shared/pack/save_file.hpp"
#include "shared/world/events/rows.hpp"
#include "storage/archive.hpp"

namespace guandu::admin {
namespace {

void check_result(const v1::Letter& letter, campaign::Progress progress, const Pack& pack) {
  if (!letter.has_battle_result()) return;
  try {
    campaign::take_result(progress, pack, codec::from_record(letter.battle_result()), 0);
    codec::describe_save(progress, pack);
  } catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("a letter to it does not fit it: {}", error.what()));
  }
}

// Each check throws at the first thing wrong with its game.
class Inspector {
 public:
  explicit Inspector(storage::Archive& archive) : archive_(archive) {}

  void check_save(const std::string& id) {
    const storage::StoredSave save = archive_.save(id);
    const Pack& pack = *packs_.find(save.row.pack_hash);
    const std::vector<storage::IncomingLetter> inbox = archive_.inbox(id);
    if (save.row.conquest) {
      const WorldScenario* scenario = find_by_id(pack.worlds, save.row.conquest->world_id());
      if (scenario == nullptr) throw std::runtime_error("its world is not in its content pack");
      codec::describe_officers(server::world_in(save.world, codec::calendar_of(*save.row.conquest)),
                               pack.maps.at(scenario->map_id).classes, pack.defs);
    } else {
      pack::LoadedSave loaded = pack::read_progress(save.row.progress, pack);
      if (!loaded.save) throw std::runtime_error(pack::describe(loaded.problems.front()));
      campaign::Progress& progress = loaded.save->progress;
      progress.world = server::world_in(save.world, progress.world);
      codec::describe_save(progress, pack);
      for (const auto& [number, letter] : inbox) check_result(letter, progress, pack);
    }
    for (const EventRow& row : save.events) {
      const std::vector<world::RowError> errors = world::check_row(row);
      if (!errors.empty()) throw std::runtime_error(world::describe(row, errors.front()));
    }
  }

  void check_battle(const std::string& id, std::uint64_t& commands) {
    const storage::ArchivedBattle battle = archive_.battle(id);
    archive_.inbox(id);
    commands += battle.entries.size();
    v1::BattleRecord rebuilt = battle.opening;
    std::uint32_t number = 0;
    for (const v1::JournalEntry& entry : battle.entries) {
      if (entry.number() != ++number) {
        throw std::runtime_error(fmt::format("its journal lacks entry {}", number));
      }
      storage::patch(rebuilt, entry.changes());
    }
    if (number != battle.current.entries ||
        !google::protobuf::util::MessageDifferencer::Equals(rebuilt, battle.current.record)) {
      throw std::runtime_error("its snapshot does not agree with its journal");
    }
    codec::from_record(battle.current.record, packs_.find(battle.pack_hash));
  }

 private:
  storage::Archive& archive_;
  PinnedPacks packs_{archive_};
};

}  // namespace

Verification verify(const std::string& database_path) {
  storage::Archive archive(database_path);
  Inspector inspector(archive);
  Verification found{.problems = archive.structural_problems()};
  const auto attempt = [&](std::string_view kind, const std::string& id, auto check) {
    try {
      check();
    } catch (const std::exception& error) {
      found.problems.push_back(fmt::format("{} {}: {}", kind, id, error.what()));
    }
  };
  for (const std::string& id : archive.save_ids()) {
    ++found.saves;
    attempt("save", id, [&] { inspector.check_save(id); });
  }
  for (const std::string& id : archive.battle_ids()) {
    ++found.battles;
    attempt("battle", id, [&] { inspector.check_battle(id, found.commands); });
  }
  return found;
}

}  // namespace guandu::admin
