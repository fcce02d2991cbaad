#include "tests/sim/core/oracles/view_checks.hpp"

#include <google/protobuf/util/message_differencer.h>

#include "clients/sdk/view.hpp"
#include "proto/codec/battle_view.hpp"
#include "proto/codec/values.hpp"
#include "tests/sim/core/oracles/seats.hpp"
#include "tests/sim/core/oracles/secrets.hpp"

namespace guandu::sim {
namespace {

constexpr std::size_t battle_onlookers = 2;
constexpr std::size_t conquest_onlookers = 16;

std::size_t viewpoint_of(v1::Team team) {
  return team == v1::TEAM_UNSPECIFIED ? battle_onlookers : team - v1::TEAM_PLAYER;
}

std::optional<Team> side_at(std::size_t viewpoint) {
  return viewpoint == battle_onlookers ? std::nullopt : std::optional(both_teams.at(viewpoint));
}

// By the seating that is on show.
std::size_t rightful_viewpoint(const Screen& screen) {
  const v1::Seat* seat = seat_held_by(screen.seating(), screen.account.id());
  if (screen.view.has_conquest()) return seat == nullptr ? conquest_onlookers : seat->number();
  if (screen.view.has_save()) return 0;
  return seat == nullptr ? battle_onlookers : viewpoint_of(seat->team());
}

// With the parts that a room adds taken from what is shown.
v1::BattleView view_beside(const v1::BattleView& shown, const battle::State& state,
                           std::size_t viewpoint) {
  v1::BattleView view = codec::snapshot_of({state, side_at(viewpoint)});
  v1::BattleInfo& info = *view.mutable_info();
  info.set_name(shown.info().name());
  info.set_save_id(shown.info().save_id());
  info.set_replay(shown.info().replay());
  info.set_invitation(shown.info().invitation());
  info.set_bots_at_ms(shown.info().bots_at_ms());
  *view.mutable_seating() = shown.seating();
  if (shown.has_table()) *view.mutable_table() = shown.table();
  return view;
}

v1::Table table_beside(const v1::Table& shown, v1::Table stored) {
  stored.set_host_id(shown.host_id());
  auto& clocks = *stored.mutable_clocks();
  for (int index = clocks.size(); index-- > 0;) {
    if (find_where(shown.clocks(), &v1::Clock::team, clocks[index].team()) == nullptr)
      clocks.DeleteSubrange(index, 1);
  }
  return stored;
}

}  // namespace

void ViewChecks::take_snapshot(Screen& screen, const v1::Snapshot& snapshot) {
  screen.view = snapshot;
  screen.chat_lines.clear();
  screen.viewpoint = snapshot.has_battle() ? viewpoint_of(snapshot.battle().info().viewer())
                                           : rightful_viewpoint(screen);
  // No diff has had a part in it, so a wrong one comes of wrong loading.
  check(screen, Promise::outlives_releases);
}

void ViewChecks::take_diff(Screen& screen, const v1::Diff& diff) {
  v1::Snapshot& view = screen.view;
  if (diff.version() != view.version() + 1) {
    report_.fail(Promise::exact_diffs, "{} got version {} after {}", screen.name(), diff.version(),
                 view.version());
  }
  view.set_version(diff.version());
  if (view.has_battle()) sdk::apply(*view.mutable_battle(), diff.battle());
  if (view.has_save()) sdk::apply(*view.mutable_save(), diff.save());
  if (view.has_conquest()) sdk::apply(*view.mutable_conquest(), diff.conquest());
  const std::size_t patched =
      diff.battle().ByteSizeLong() + diff.save().ByteSizeLong() + diff.conquest().ByteSizeLong();
  if (patched == 0 && diff.cues().empty())
    report_.fail(Promise::secrets, "{} got an empty diff, which counts a hidden step",
                 screen.name());
  check(screen, Promise::exact_diffs, &diff);
}

std::uint32_t ViewChecks::stored_version(const Screen& screen) const {
  if (const TrueBattle* battle = find_by_id(truth_.battles(), screen.room_id))
    return battle->moments().back().versions.at(screen.viewpoint);
  const TrueSave* save = find_by_id(truth_.saves(), screen.room_id);
  return save == nullptr ? 0 : save->version_of(screen.viewpoint);
}

void ViewChecks::check(const Screen& screen, Promise blamed, const v1::Diff* diff) {
  const std::uint32_t version = screen.view.version();
  if (version > stored_version(screen)) {
    report_.fail(Promise::on_disk, "{} was sent version {} of {}, and the disk has {}",
                 screen.name(), version, screen.room_id, stored_version(screen));
    return;
  }
  report_.count("total: views checked");
  const TrueBattle* battle = find_by_id(truth_.battles(), screen.room_id);
  const std::size_t moment =
      battle == nullptr ? 0 : battle->moment_of(screen.viewpoint, version).value();
  std::string bytes = screen.view.SerializeAsString();
  const auto [known, is_new] = seen_.try_emplace({screen.room_id, screen.viewpoint, version});
  Seen& seen = known->second;
  if (!is_new && diff == nullptr) report_.count("checked: fresh snapshot");
  if (battle != nullptr && diff != nullptr) check_cues(screen, *battle, *diff);
  if (!is_new && seen.bytes == bytes && seen.moment == moment) return;

  if (battle != nullptr) {
    check_battle(screen, *battle, moment, blamed);
  } else if (version == stored_version(screen)) {
    check_save(screen, truth_.saves().at(screen.room_id), blamed);
  }
  if (!is_new && seen.bytes != bytes) {
    v1::Snapshot earlier;
    earlier.ParseFromString(seen.bytes);
    compare(screen, Promise::exact_diffs, "the same version elsewhere", screen.view, earlier);
  }
  seen = {std::move(bytes), moment};
}

void ViewChecks::check_battle(const Screen& screen, const TrueBattle& battle, std::size_t index,
                              Promise blamed) {
  const TrueBattle::Moment& moment = battle.moments()[index];
  const v1::BattleView& shown = screen.view.battle();
  const std::optional<Team> side = side_at(screen.viewpoint);
  if (has_hidden_foe(moment.state, side)) report_.count("checked: view with a hidden foe");
  if (const std::string leak = leak_in_view(shown, moment.state, side); !leak.empty())
    report_.fail(Promise::secrets, "{} was shown {}", screen.name(), leak);

  compare(screen, blamed, "the stored battle", shown,
          view_beside(shown, moment.state, screen.viewpoint));
  compare(screen, blamed, "the stored table", shown.table(),
          table_beside(shown.table(), *moment.table));
  if (outline_of(shown.seating()) != outline_of(*moment.seating))
    report_.fail(blamed, "{} was shown other seats than are stored", screen.name());
}

void ViewChecks::check_cues(const Screen& screen, const TrueBattle& battle, const v1::Diff& diff) {
  const std::size_t before = battle.moment_of(screen.viewpoint, diff.version() - 1).value();
  const std::string leak =
      leak_in_cues(diff, battle.moments()[before].state, battle.moments().at(before + 1).state,
                   side_at(screen.viewpoint));
  if (!leak.empty()) report_.fail(Promise::secrets, "{} was told {}", screen.name(), leak);
}

void ViewChecks::check_save(const Screen& screen, const TrueSave& save, Promise blamed) {
  if (outline_of(screen.seating()) != outline_of(save.seating))
    report_.fail(blamed, "{} was shown other seats than are stored", screen.name());
  if (save.conquest) {
    const v1::ConquestView& shown = screen.view.conquest();
    const auto* own = find_where(save.conquest->desks(), &v1::DeskRecord::seat, screen.viewpoint);
    compare(screen, Promise::secrets, "its own stored desk", shown.desk(),
            own == nullptr ? v1::Desk::default_instance() : own->desk());
    compare(screen, blamed, "the stored date", shown.status().date(), save.conquest->date());
  } else {
    const v1::SaveView& shown = screen.view.save();
    v1::SaveStatus status = shown.status();
    status.set_gold(save.progress.gold);
    status.set_decision(save.decision);
    status.set_battle_id(save.battle_id);
    *status.mutable_date() = codec::to_proto(save.progress.world.date);
    compare(screen, blamed, "the stored status", shown.status(), status);
    compare(screen, blamed, "the stored inventory", shown.inventory(),
            codec::describe_inventory(save.progress.inventory, save.pack->defs));
  }
  if (const auto fresh = peek(screen); fresh && fresh->version() == screen.view.version())
    compare(screen, Promise::exact_diffs, "a fresh snapshot", screen.view, *fresh);
}

void ViewChecks::take_replay(const Screen& screen, const v1::Replay& replay) {
  report_.count("checked: replay");
  const TrueBattle& battle = truth_.battles().at(screen.room_id);
  v1::BattleView shown = replay.start().battle();
  const std::size_t viewpoint = viewpoint_of(shown.info().viewer());
  if (viewpoint != screen.viewpoint && !battle.is_finished())
    report_.fail(Promise::secrets, "{} was sent another side's replay", screen.name());
  for (const v1::Diff& diff : replay.diffs()) sdk::apply(shown, diff.battle());
  if (const auto end = battle.moment_of(viewpoint, replay.end_version())) {
    compare(screen, Promise::outlives_releases, "the battle that it replays", shown,
            view_beside(shown, battle.moments()[*end].state, viewpoint));
  } else {
    report_.fail(Promise::on_disk, "{} was sent a replay of what is not stored", screen.name());
  }
}

void ViewChecks::check_viewpoint(const Screen& screen) {
  if (screen.viewpoint != rightful_viewpoint(screen))
    report_.fail(Promise::secrets, "{} has the view of a seat that it lacks", screen.name());
  if (seat_held_by(screen.seating(), screen.account.id()) == nullptr)
    report_.count("checked: frame for a spectator");
}

void ViewChecks::check_is_current(const Screen& screen) {
  if (screen.view.version() != stored_version(screen)) {
    report_.fail(Promise::exact_diffs, "{} was left at version {} of {}", screen.name(),
                 screen.view.version(), stored_version(screen));
  }
  if (const auto fresh = peek(screen))
    compare(screen, Promise::exact_diffs, "a fresh snapshot", screen.view, *fresh);
}

void ViewChecks::compare(const Screen& screen, Promise blamed, std::string_view with,
                         const google::protobuf::Message& shown,
                         const google::protobuf::Message& expected) {
  if (shown.SerializeAsString() == expected.SerializeAsString()) return;
  std::string differences;
  {
    google::protobuf::util::MessageDifferencer differencer;
    differencer.ReportDifferencesToString(&differences);
    differencer.Compare(shown, expected);
  }
  report_.fail(blamed, "what {} holds at version {} differs from {}:\n{}", screen.name(),
               screen.view.version(), with, differences.substr(0, 600));
}

}  // namespace guandu::sim
