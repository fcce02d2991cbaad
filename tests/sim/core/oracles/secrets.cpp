#include "tests/sim/core/oracles/secrets.hpp"

#include <fmt/core.h>

#include "proto/codec/values.hpp"

namespace guandu::sim {
namespace {

using battle::State;
using battle::Unit;

bool is_watched(const State& state, std::optional<Team> side, Cell cell, bool crouching) {
  return std::ranges::any_of(state.units, [&](const Unit& watcher) {
    if (watcher.team() != side || !watcher.fielded()) return false;
    if (!state.map().barriers.has_clear_line(watcher.position(), cell)) return false;
    const Perception& senses = watcher.identity.perception;
    const auto [forward, sideways] = bearing_of(cell, watcher.pose());
    const int margin = crouching ? 1 : 0;
    return distance(watcher.position(), cell) <= senses.around ||
           (forward >= 1 && forward <= senses.sight - margin && sideways <= forward - margin);
  });
}

// In the tiny pack nobody starts on the other side's formation.
bool is_hidden(const State& state, std::optional<Team> side, const Unit& unit) {
  if (unit.team() == side) return false;
  if (unit.identity.invisible && !unit.status.given_away) return true;
  return state.rules().fog && (state.flow.stage == battle::Stage::deployment ||
                               !is_watched(state, side, unit.position(), unit.status.crouching));
}

std::string leak_in_unit(const v1::Unit& shown, const State& state, std::optional<Team> side) {
  if (codec::from_proto(shown.identity().team()) == side) return "";
  if (shown.standing() != v1::STANDING_FIELDED) {
    const bool was_never_seen = !side || shown.standing() == v1::STANDING_RESERVE;
    return state.rules().fog && was_never_seen ? "a foe that is off the field" : "";
  }
  const Unit* unit = state.unit_at(codec::from_proto(shown.position()));
  if (unit != nullptr && is_hidden(state, side, *unit))
    return fmt::format("the hidden unit `{}`", unit->identity.key);
  if (state.rules().fog && (shown.moved() || shown.acted() || shown.done()))
    return "what a foe has done with its turn";
  return "";
}

}  // namespace

bool has_hidden_foe(const State& state, std::optional<Team> side) {
  return std::ranges::any_of(state.units, [&](const Unit& unit) {
    return unit.fielded() && is_hidden(state, side, unit);
  });
}

std::string leak_in_view(const v1::BattleView& shown, const State& state,
                         std::optional<Team> side) {
  for (const v1::Unit& unit : shown.units()) {
    if (std::string leak = leak_in_unit(unit, state, side); !leak.empty()) return leak;
  }
  for (const v1::Trap& trap : shown.objects().traps()) {
    if (std::ranges::none_of(state.objects.traps, [&](const battle::Trap& laid) {
          return laid.team == side && laid.cell == codec::from_proto(trap.cell());
        }))
      return "the other side's trap";
  }
  const Inventory own = side ? state.supplies[index_of(*side)] : Inventory{};
  if (shown.inventory().consumables_size() > std::ssize(own.consumables) ||
      shown.inventory().gear_size() > std::ssize(own.gear))
    return "the other side's inventory";
  if (!state.rules().fog || state.flow.stage != battle::Stage::fighting) return "";
  for (const std::uint32_t seat : shown.flow().awaited_seats()) {
    if (team_of(static_cast<SeatId>(seat)) != side) return "which of the foes is to play";
  }
  for (const v1::Clock& clock : shown.table().clocks()) {
    if (state.rules().has_counters() && codec::from_proto(clock.team()) != side)
      return "a clock that counts hidden turns";
  }
  return "";
}

std::string leak_in_cues(const v1::Diff& diff, const State& before, const State& after,
                         std::optional<Team> side) {
  if (!after.rules().fog) return "";
  for (const v1::Cue& cue : diff.cues()) {
    if (!side && !cue.has_phase_began()) return "to an onlooker, " + cue.ShortDebugString();
    if (!cue.has_walked()) continue;
    const bool is_own = std::ranges::any_of(after.units, [&](const Unit& unit) {
      return unit.team() == side &&
             unit.exposure.aliases.at(index_of(*side)) == cue.walked().unit_id();
    });
    for (const v1::Cell& step : cue.walked().path()) {
      const Cell cell = codec::from_proto(step);
      if (!is_own && !is_watched(before, side, cell, false) &&
          !is_watched(after, side, cell, false))
        return fmt::format("a foe's step on the fogged cell {},{}", cell.x, cell.y);
    }
  }
  return "";
}

std::string leak_in_answer(const v1::ServerMessage& answer, const v1::BattleView& shown) {
  std::vector<std::uint32_t> named;
  const auto add = [&](const auto& ids) { named.insert(named.end(), ids.begin(), ids.end()); };
  const v1::Options& options = answer.options();
  if (answer.has_options()) named.push_back(options.unit_id());
  add(options.attack_target_ids());
  for (const v1::Destination& move : options.moves()) add(move.attack_target_ids());
  for (const v1::Targets& skill : options.skills()) add(skill.target_ids());
  add(answer.forecast().earshot().listener_ids());
  for (const v1::Hit& hit : answer.forecast().hits()) named.push_back(hit.unit_id());
  for (const std::uint32_t id : named) {
    if (find_where(shown.units(), &v1::Unit::id, id) == nullptr)
      return fmt::format("unit {} in an answer", id);
  }
  return "";
}

}  // namespace guandu::sim
