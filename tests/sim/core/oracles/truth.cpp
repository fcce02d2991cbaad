#include "tests/sim/core/oracles/truth.hpp"

#include <google/protobuf/util/json_util.h>

#include "shared/pack/save_file.hpp"
#include "tests/sim/core/oracles/books.hpp"
#include "tests/sim/core/oracles/ratings.hpp"

namespace guandu::sim {
namespace {

using storage::Row;

template <typename Message>
Message parsed_as(const std::string& bytes) {
  Message message;
  if (!message.ParseFromString(bytes)) throw std::runtime_error("a stored record cannot be parsed");
  return message;
}

void parse_progress(TrueSave& save, bool is_conquest) {
  if (is_conquest) {
    if (!google::protobuf::util::JsonStringToMessage(save.text, &save.conquest.emplace()).ok())
      throw std::runtime_error("a stored conquest cannot be parsed");
    return;
  }
  pack::LoadedSave loaded = pack::read_progress(save.text, *save.pack);
  if (!loaded.save) throw std::runtime_error(pack::describe(loaded.problems.front()));
  save.progress = std::move(loaded.save->progress);
}

}  // namespace

void Truth::open() {
  database_.emplace(path_, storage::SqliteConnection::Access::read_only);
  check_nothing_is_lost();
  syncs_ = disk_.counts().syncs;
  is_ahead_of_the_disk_ = disk_.unsynced_writes("-wal") > 0;
  if (!is_ahead_of_the_disk_) read();
}

void Truth::follow() {
  const std::int64_t syncs = disk_.counts().syncs;
  if (std::exchange(syncs_, syncs) == syncs) return;
  // A commit that has failed is never seen, but one that has merely not been synced would be.
  if (is_ahead_of_the_disk_ && disk_.unsynced_writes("-wal") > 0) return;
  is_ahead_of_the_disk_ = false;
  read();
}

void Truth::read() {
  report_.count("total: commits");
  database_->run("BEGIN");
  read_battles();
  read_saves();
  if (std::ranges::any_of(battles_, [](const auto& one) { return moves_ratings(one.second); })) {
    const int rated = audit_ratings(*database_, battles_, report_);
    report_.count("event: game rated", rated - std::exchange(games_rated_, rated));
  }
  database_->run("COMMIT");
}

// An entry may have gone from the tail to a chunk in the commit that made it.
void Truth::read_battles() {
  database_->each(
      "SELECT rowid, id, opening, pack_hash FROM battle WHERE rowid > ? ORDER BY rowid",
      [&](const Row& row) {
        last_battle_ = row.integer(0);
        battles_.try_emplace(row.text(1), row.text(1), parsed_as<v1::BattleRecord>(row.text(2)),
                             stock_.edition_with(row.text(3)).pack, receipts_, report_);
      },
      last_battle_);
  database_->each(
      "SELECT rowid, battle_id, entries FROM journal_chunk WHERE rowid > ? ORDER BY rowid",
      [&](const Row& row) {
        last_chunk_ = row.integer(0);
        const auto chunk = parsed_as<v1::JournalChunk>(row.text(2));
        for (const v1::JournalEntry& entry : chunk.entries()) battles_.at(row.text(1)).take(entry);
      },
      last_chunk_);
  database_->each(
      "SELECT position, battle_id, entry FROM journal WHERE position > ? ORDER BY position",
      [&](const Row& row) {
        last_position_ = row.integer(0);
        battles_.at(row.text(1)).take(parsed_as<v1::JournalEntry>(row.text(2)));
      },
      last_position_);
  for (auto& battle : battles_) battle.second.check_that_it_loads();
}

void Truth::read_saves() {
  new_receipts_.clear();
  if (!saves_.empty()) {
    database_->each(
        "SELECT save_id, account_id, instance, sequence, version FROM save_receipt ORDER BY rowid",
        [&](const Row& row) {
          if (receipts_.find(row.text(2), row.as<std::uint32_t>(3)) == row.integer(4) &&
              receipts_.last_stored(row.text(2)) == row.integer(3))
            return;
          v1::Receipt& receipt = new_receipts_[row.text(0)].emplace_back();
          receipt.set_account_id(row.text(1));
          receipt.set_instance(row.text(2));
          receipt.set_sequence(row.as<std::uint32_t>(3));
          receipt.set_version(row.as<std::uint32_t>(4));
        });
  }
  database_->each(
      "SELECT id, pack_hash, battle_id, version, decision, purse_locked, progress, calendar_error, "
      "  (SELECT kind = 'conquest' FROM room WHERE room.id = save.id) FROM save",
      [&](const Row& row) { take_save(row); });
}

void Truth::take_save(const Row& row) {
  TrueSave save{.id = row.text(0),
                .battle_id = row.text(2),
                .version = row.as<std::uint32_t>(3),
                .decision = row.as<std::uint32_t>(4),
                .purse_locked = row.as<bool>(5),
                .text = row.text(6)};
  const TrueSave* before = find_by_id(saves_, save.id);
  const bool has_same_text = before != nullptr && before->text == save.text;
  if (has_same_text && before->version == save.version && !new_receipts_.contains(save.id)) return;
  if (!row.text(7).empty())
    report_.fail(Promise::can_finish, "the calendar of {} has stopped: {}", save.id, row.text(7));

  save.pack = stock_.edition_with(row.text(1)).pack;
  if (has_same_text && before->pack == save.pack) {
    save.progress = before->progress;
    save.conquest = before->conquest;
  } else {
    parse_progress(save, row.as<bool>(8));
  }
  database_->each(
      "SELECT number, account_id FROM seat WHERE room_id = ? ORDER BY arrival",
      [&](const Row& taken) {
        v1::Seat& seat = *save.seating.add_taken();
        seat.set_number(taken.as<std::uint32_t>(0));
        seat.set_team(v1::TEAM_PLAYER);
        seat.mutable_account()->set_id(taken.text(1));
      },
      save.id);
  report_.trace([&] { return fmt::format("disk: {} {}", save.id, save.text); });
  if (before != nullptr) audit_save(*before, save);
  saves_[row.text(0)] = std::move(save);
}

void Truth::audit_save(const TrueSave& before, const TrueSave& after) {
  std::vector<Deed> deeds;
  for (const v1::Receipt& receipt : new_receipts_[after.id])
    deeds.push_back({receipt.account_id(), &receipts_.note_stored(receipt)});
  report_.count("event: month passed", after.month() - before.month());
  if (after.conquest) {
    audit_conquest(before, after);
    return;
  }
  if (before.pack != after.pack) {
    report_.count("event: save moved to new content");
    if (!before.battle_id.empty() && before.battle_id == after.battle_id)
      report_.fail(Promise::outlives_releases, "{} changed its content in a battle", after.id);
  }
  if (!before.progress.current_scenario_id.empty() && after.progress.current_scenario_id.empty())
    report_.count("event: campaign completed");
  const std::string& battle_id = before.battle_id.empty() ? after.battle_id : before.battle_id;
  audit_campaign(before, after, deeds, find_by_id(battles_, battle_id), report_);
}

void Truth::audit_conquest(const TrueSave& before, const TrueSave& after) {
  if (before.pack != after.pack)
    report_.fail(Promise::outlives_releases, "{} changed its content", after.id);
  const v1::Clashes& clashes = after.conquest->clashes();
  for (const auto* list : {&clashes.open(), &clashes.past()}) {
    for (const v1::Clash& clash : *list) {
      if (!clash.ended() || clash.battle_id().empty()) continue;
      const TrueBattle& siege = battles_.at(clash.battle_id());
      // A nation that has lost its last city earlier in the month captures nothing.
      const bool may_have_fallen =
          list == &clashes.past() && std::ranges::any_of(*list, [&](const v1::Clash& other) {
            return other.captured() && other.defender().nation_id() == clash.attacker().nation_id();
          });
      const bool was_won = siege.state().flow.winner == Team::player;
      if (!siege.is_finished() || (clash.captured() != was_won && !(was_won && may_have_fallen)))
        report_.fail(Promise::adds_up, "{} has another result for {}", after.id, siege.id());
    }
  }
  const auto is_over = [](const TrueSave& save) {
    return save.conquest->stage() == v1::CONQUEST_STAGE_OVER;
  };
  if (!is_over(before) && is_over(after)) report_.count("event: conquest won");
}

void Truth::check_nothing_is_lost() {
  for (const auto& [id, battle] : battles_) {
    std::size_t entries =
        database_->find_integer("SELECT commands FROM battle WHERE id = ?", id).value_or(-1);
    if (const auto last = database_->find_text(
            "SELECT entry FROM journal WHERE battle_id = ? ORDER BY position DESC LIMIT 1", id)) {
      entries = std::max<std::size_t>(entries, parsed_as<v1::JournalEntry>(*last).number());
    }
    if (entries + 1 < battle.moments().size())
      report_.fail(Promise::on_disk, "{} has lost entries in a restart", id);
  }
  for (const auto& [id, save] : saves_) {
    if (database_->find_integer("SELECT version FROM save WHERE id = ?", id) < save.version)
      report_.fail(Promise::on_disk, "{} has gone back in a restart", id);
  }
}

void Truth::audit_all() {
  audit_ratings(*database_, battles_, report_);
  database_->each("SELECT id, commands, snapshot, pack_hash FROM battle", [&](const Row& row) {
    const TrueBattle& battle = battles_.at(row.text(0));
    if (row.text(3) != battle.state().pack->hash ||
        (row.as<std::size_t>(1) + 1 == battle.moments().size() &&
         row.text(2) != battle.record().SerializeAsString()))
      report_.fail(Promise::outlives_releases, "the row of {} is not its journal's", battle.id());
  });
  database_->each("SELECT hash, content FROM pack", [&](const Row& row) {
    if (stock_.edition_with(row.text(0)).canonical != row.text(1))
      report_.fail(Promise::outlives_releases, "the stored content is not what was pinned");
  });
  for (const std::string& repeat : database_->list_texts(
           "SELECT text FROM chat GROUP BY text HAVING count(*) > 1 UNION ALL "
           "SELECT save_id || ' ' || text FROM history WHERE text LIKE '%Pay day%' "
           "GROUP BY save_id, year, month HAVING count(*) > 1")) {
    report_.fail(Promise::exactly_once, "this is stored twice: {}", repeat);
  }
}

bool Truth::has_row(const char* sql, const std::string& key) {
  return database_->find_integer(sql, key).has_value();
}

bool Truth::has_mail() {
  return database_->find_integer("SELECT 1 FROM outbox UNION ALL SELECT 1 FROM rating_due")
      .has_value();
}

}  // namespace guandu::sim
