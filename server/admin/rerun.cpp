#include "server/admin/rerun.hpp"

#include <google/protobuf/util/message_differencer.h>

#include "proto/codec/battle_records.hpp"
#include "server/admin/pinned_packs.hpp"
#include "shared/battle/play.hpp"

namespace guandu::admin {
namespace {

v1::BattleRecord rules_part_of(v1::BattleRecord changes) {
  changes.clear_origin();
  changes.clear_seating();
  changes.clear_receipts();
  changes.clear_versions();
  changes.clear_table();
  changes.clear_summary();
  return changes;
}

// Empty if the entry comes out as recorded.
std::string difference_at(battle::State& state, const v1::JournalEntry& entry) {
  v1::BattleRecord again;
  if (const auto command = codec::command_of(entry, state)) {
    const auto step = battle::play(state, *command);
    if (!step) return "the rules now refuse it: " + std::string(reason_for(step.error()).code);
    again = codec::to_entry(*command, *step).changes();
  }
  std::string report;
  {
    google::protobuf::util::MessageDifferencer differencer;
    differencer.ReportDifferencesToString(&report);
    differencer.Compare(rules_part_of(entry.changes()), again);
  }
  return report.substr(0, report.find('\n'));
}

void rerun_battle(storage::Archive& archive, PinnedPacks& packs, Divergence& place, Rerun& found) {
  const storage::ArchivedBattle battle = archive.battle(place.battle_id);
  if (battle.opening.origin().rules_version() != battle::rules_version) {
    found.skipped.push_back(place.battle_id);
    return;
  }
  ++found.battles;
  battle::State state = codec::from_record(battle.opening, packs.find(battle.pack_hash));
  for (const v1::JournalEntry& entry : battle.entries) {
    place.entry = entry.number();
    place.what = difference_at(state, entry);
    if (!place.what.empty()) return;
    ++found.commands;
  }
}

}  // namespace

Rerun rerun(const std::string& database_path, const std::vector<std::string>& battle_ids) {
  storage::Archive archive(database_path);
  PinnedPacks packs(archive);
  Rerun found;
  for (const std::string& id : battle_ids.empty() ? archive.battle_ids() : battle_ids) {
    Divergence place{id};
    try {
      rerun_battle(archive, packs, place, found);
    } catch (const std::exception& error) {
      place.what = error.what();
    }
    if (!place.what.empty()) found.divergences.push_back(std::move(place));
  }
  return found;
}

}  // namespace guandu::admin
