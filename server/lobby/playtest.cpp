#include "server/lobby/playtest.hpp"

#include <fmt/core.h>

#include "proto/codec/values.hpp"
#include "server/lobby/new_rooms.hpp"
#include "server/rooms/difficulty.hpp"
#include "server/rooms/openings.hpp"
#include "server/rooms/seating.hpp"
#include "server/runtime/text.hpp"

namespace guandu::server {
namespace {

constexpr int most_playtest_flags = 100;

// Anybody may start a playtest, and the computer's work grows with each of these.
constexpr std::size_t most_playtest_units = 64;
constexpr std::size_t most_playtest_cells = 4096;
constexpr std::size_t most_playtest_events = 100;
constexpr int most_playtest_conditions = 32;
constexpr int most_playtest_steps = 10;

int size_of(const Condition& condition) {
  int size = 1;
  for (const Condition& part : condition.parts) size += size_of(part);
  return size;
}

std::optional<std::string> excess_in(const Scenario& scenario) {
  const std::vector<const Deployment*> units = all_deployments(scenario);
  if (units.size() > most_playtest_units) return fmt::format("{} units", most_playtest_units);
  if (scenario.map.cells.values().size() > most_playtest_cells) {
    return fmt::format("{} cells", most_playtest_cells);
  }
  if (scenario.events.size() > most_playtest_events) {
    return fmt::format("{} events", most_playtest_events);
  }
  if (size_of(scenario.victory) + size_of(scenario.defeat) > most_playtest_conditions) {
    return fmt::format("{} conditions", most_playtest_conditions);
  }
  for (const Deployment* unit : units) {
    const Overrides& own = unit->overrides;
    if (std::max({own.move, own.min_range, own.max_range}) > most_playtest_steps) {
      return fmt::format("{} steps in a unit's own `move` or `range`", most_playtest_steps);
    }
  }
  return std::nullopt;
}

FlagValue value_of(const v1::CampaignFlag& flag) {
  if (flag.has_number()) return flag.number();
  if (flag.has_text()) return flag.text();
  return !flag.has_truth() || flag.truth();
}

Result<Flags, v1::Error> checked_flags(const v1::CreatePlaytest& request) {
  if (request.flags_size() > most_playtest_flags) {
    return error_for(Refusal::bad_request, "A playtest can set at most 100 flags.");
  }
  Flags flags;
  for (const v1::CampaignFlag& flag : request.flags()) {
    if (!is_flag_name(flag.name())) {
      return error_for(Refusal::bad_request, "A flag's name is 1 to 200 letters, digits or `_`.");
    }
    flags[flag.name()] = value_of(flag);
  }
  return flags;
}

std::vector<std::string> gated_officers(const Scenario& scenario) {
  std::vector<std::string> officers;
  for (const Deployment* unit : all_deployments(scenario)) {
    if (unit->requires_joined && !contains(officers, unit->officer_id)) {
      officers.push_back(unit->officer_id);
    }
  }
  return officers;
}

}  // namespace

Result<storage::NewPlaytest, v1::Error> found_playtest(const v1::CreatePlaytest& request,
                                                       std::string_view file,
                                                       const pack::Groundwork& groundwork,
                                                       const v1::Account& host,
                                                       const Services& services) {
  const auto difficulty = checked_difficulty(request.difficulty());
  if (!difficulty) return difficulty.error();
  auto flags = checked_flags(request);
  if (!flags) return flags.error();
  if (!v1::Team_IsValid(request.side())) {
    return error_for(Refusal::bad_request, "The side must be the player's or the enemy's.");
  }
  pack::Loaded loaded = pack::load_lone_scenario(groundwork, file);
  if (!loaded.pack) return error_listing(Refusal::bad_scenario, std::move(loaded.problems));
  const Scenario& scenario = loaded.pack->scenarios.begin()->second;
  if (const std::optional<std::string> most = excess_in(scenario)) {
    return error_for(Refusal::bad_scenario, fmt::format("A playtest can have at most {}.", *most));
  }
  const Team side = codec::from_proto(request.side()).value_or(Team::player);
  if (!is_for_people(scenario, side)) {
    return error_for(Refusal::bad_request, "Only the computer can lead a campaign's enemies.");
  }

  Skirmish skirmish{.scenario_id = scenario.id,
                    .flags = std::move(*flags),
                    .joined_officers = gated_officers(scenario)};
  skirmish.settings.set_seats_per_side(1);
  skirmish.settings.set_fog(scenario.rules.fog);
  seat_person(skirmish.seating, first_seat_of(side), host);
  seat_computer(skirmish.seating, first_seat_of(opponent_of(side)), *difficulty);
  storage::NewBattle battle = new_skirmish(skirmish, loaded.pack, services);
  battle.opening.mutable_origin()->set_playtest(true);
  // The title goes into lists, where an author's name for a scenario is held to a save's rules.
  const auto title = checked_name(scenario.name, longest_save_name);
  battle.title = title ? *title : "Playtest";
  return storage::NewPlaytest{std::move(battle), std::move(loaded.canonical)};
}

}  // namespace guandu::server
