#include "tests/twins/twins.hpp"

#include "proto/codec/answers.hpp"
#include "proto/codec/battle_records.hpp"
#include "proto/codec/battle_view.hpp"
#include "proto/codec/orders.hpp"
#include "shared/ai/planner.hpp"
#include "shared/battle/turns/allowance.hpp"
#include "shared/battle/turns/seats.hpp"
#include "tests/support/diffs.hpp"
#include "tests/twins/contact.hpp"
#include "tests/twins/forks.hpp"

namespace guandu::test {
namespace {

using battle::Command;
using battle::State;
using battle::Unit;

constexpr int last_turn = 8;

// Two of the viewer's units and the decoy in the west of a wide field, and nothing else.
Field shared_field(Generator& generator, ScenarioRules rules, Team viewer) {
  Field field(
      "A............. ..c........... B............. .............. .............. "
      ".............. ..............");
  Scenario& scenario = field.scenario;
  scenario.rules = rules;
  scenario.skirmish = viewer == Team::enemy || generator.below(2) == 0;
  for (Deployment& unit : scenario.deployments) {
    unit = generator.infiltrator(unit.unit_id[0], *unit.position);
    unit.team = unit.unit_id == "c" ? opponent_of(viewer) : viewer;
    unit.conduct.reset();
  }
  field['c'].invisible = false;
  field['c'].unit_id = decoy_key;
  for (int count = 0; count < 14; ++count) {
    const Cell cell{3 + generator.below(10), generator.below(7)};
    field.add_wall(cell, ahead_of(cell, generator.one_of(all_facings)));
    if (count % 4 == 0) field.paint(cell, '^');
  }
  scenario.ground_items = {{"bean", {1, 1}}};
  scenario.victory = {.kind = ConditionKind::turn_reached, .turn = last_turn};
  scenario.defeat = {.kind = ConditionKind::turn_limit, .turn = last_turn};
  return field;
}

State with_secrets(Field field, Team viewer, Generator& generator, std::uint64_t seed) {
  Scenario& scenario = field.scenario;
  const Team foes = opponent_of(viewer);
  const auto far_cell = [&](int row) { return Cell{6 + generator.below(8), row}; };
  const auto secret = [&](char letter, int row) {
    Deployment unit = generator.infiltrator(letter, far_cell(row));
    unit.team = foes;
    unit.invisible = unit.invisible || !scenario.rules.fog;
    unit.conduct = {.patrol_id = unit.unit_id};
    scenario.patrols.push_back({unit.unit_id, {{far_cell(row)}, {far_cell(generator.below(7))}}});
    return unit;
  };
  // Some go ahead of the shared units, whose true ids thus differ too.
  for (int row = generator.below(4); row-- > 0;) {
    const auto place = scenario.deployments.begin() + generator.below(4);
    scenario.deployments.insert(place, secret(static_cast<char>('w' + row), 2 * row));
  }
  field.on(at_turn(1 + generator.below(4), foes), SpawnAction{{secret('v', 5)}});
  scenario.traps = {{"snare", foes, {3 + generator.below(11), generator.below(7)}}};
  if (scenario.rules.fog) scenario.ground_items.push_back({"wine", far_cell(generator.below(7))});

  State state = field.open(scenario.rules.no_random ? generator.below(1000) : seed).state;
  add_item(state.supplies[index_of(viewer)], "vest", state.defs());
  if (generator.below(2) == 0) add_item(state.supplies[index_of(foes)], "bean", state.defs());
  return state;
}

// One of the two games, and all that it has told the viewer and an onlooker.
class Twin {
 public:
  Twin(State state, Team viewer, const Wire& wire, int seed)
      : state_(std::move(state)), viewer_(viewer), wire_(wire), whims_(seed) {}

  const State& state() const { return state_; }
  battle::View view() const { return {state_, viewer_}; }

  void send(const v1::BattleCommand& order, std::uint32_t decision) {
    const Verdict refusal =
        play({first_seat_of(viewer_), decision, codec::decode_order(view(), order).value()});
    told.emplace_back(refusal ? reason_for(*refusal).code : "accepted");
    if (refusal) ++rejections;
  }

  void start_from(State state) {
    state_ = std::move(state);
    told.clear();
    reconnect();
  }

  void order_foes(battle::Order order, const State& chosen_in) {
    std::visit([&](auto& kind) { name_own_units(kind, chosen_in); }, order);
    const Team foes = opponent_of(viewer_);
    if (play({first_seat_of(foes), state_.flow.decision_of(foes), order})) contact.note_refusal();
  }

  // Until it is for the viewer or the decoy to play.
  void play_secrets() {
    while (const std::optional<Command> command = next_secret_command()) {
      if (play(*command)) throw std::logic_error("a secret command was refused");
    }
  }

  void ask(const v1::ClientMessage& query) {
    told.push_back(wire_.answer(state_, viewer_, query).ShortDebugString());
  }

  // From the stored record, as after a restart.
  void reconnect() {
    const State loaded = codec::from_record(codec::to_record(state_), state_.pack);
    told.push_back(wire_.snapshot(loaded, viewer_).SerializeAsString());
    told.push_back(wire_.snapshot(loaded, std::nullopt).SerializeAsString());
  }

  std::vector<std::string> told;
  Contact contact{Team::player};
  int secret_commands = 0;
  int rejections = 0;

 private:
  // The decoys' orders are chosen in one game and given in both, where true ids may differ.
  template <typename Kind>
  void name_own_units(Kind& order, const State& chosen_in) const {
    const auto namesake_of = [&](UnitId id) {
      const auto key_of = [](const Unit& unit) { return unit.identity.key; };
      return find_where(state_.units, key_of, key_of(chosen_in.unit(id)))->id;
    };
    if constexpr (requires { order.unit; }) order.unit = namesake_of(order.unit);
    if constexpr (requires { order.target; }) order.target = namesake_of(order.target);
  }

  Verdict play(const Command& command) {
    const State before = state_;
    const auto step = battle::play(state_, command);
    if (!step) return step.error();
    contact.watch(before, command, *step, state_);
    for (const std::optional<Team> side : {std::optional(viewer_), std::optional<Team>()}) {
      // Each diff is one version.
      if (const auto diff = wire_.diff(state_, side, *step))
        told.push_back(diff->ShortDebugString());
    }
    return allowed;
  }

  std::optional<Command> next_secret_command() {
    if (auto tick = battle::due_tick(state_)) return tick;
    const Team foes = opponent_of(viewer_);
    const battle::View theirs(state_, foes);
    const SeatId seat = first_seat_of(foes);
    if (!battle::is_awaited(theirs, seat)) return std::nullopt;
    bool decoy_waits = false;
    for (const Unit& unit : state_.units) {
      if (battle::check(theirs, {seat, theirs.decision(), battle::Wait{unit.id}})) continue;
      if (is_secret(unit, viewer_)) return secret_command(theirs, unit);
      decoy_waits = true;
    }
    if (decoy_waits) return std::nullopt;
    return Command{seat, theirs.decision(), battle::EndPhase{}};
  }

  Command secret_command(const battle::View& theirs, const Unit& unit) {
    ++secret_commands;
    const SeatId seat = unit.status.seat;
    // Without fog any blow is public, and would end the comparison at once.
    const auto gives_itself_away = [&](const battle::Order& order) {
      const auto* use = std::get_if<battle::UseSkill>(&order);
      const bool strikes = use != nullptr
                               ? state_.defs().skills.at(use->skill_id).kind != SkillKind::trap
                               : std::holds_alternative<battle::Attack>(order);
      return strikes && !state_.rules().fog;
    };
    Command planned = ai::next_command(theirs, seat);
    if (battle::unit_of(planned.order) == unit.id && !gives_itself_away(planned.order) &&
        whims_.below(4) > 0)
      return planned;
    std::vector<battle::Order> orders = listed_orders(state_, seat, unit.id);
    std::erase_if(orders, gives_itself_away);
    return {seat, theirs.decision(),
            whims_.below(2) == 0 ? battle::Wait{unit.id} : whims_.one_of(orders)};
  }

  State state_;
  Team viewer_;
  const Wire& wire_;
  Generator whims_;
};

// Until there has been contact it stays in the west, where the viewer is.
battle::Order decoy_order(Generator& generator, const State& state, Team viewer, bool may_roam) {
  const Team foes = opponent_of(viewer);
  for (const Unit& decoy : state.units) {
    if (decoy.team() != foes || is_secret(decoy, viewer)) continue;
    std::vector<battle::Order> orders = listed_orders(state, first_seat_of(foes), decoy.id);
    if (orders.empty()) continue;
    std::erase_if(orders, [&](const battle::Order& order) {
      const auto* move = std::get_if<battle::Move>(&order);
      return move != nullptr ? move->to.x > 3 && !may_roam
                             : !std::holds_alternative<battle::Attack>(order);
    });
    const bool waits = orders.empty() || generator.below(2) == 0;
    return waits ? battle::Wait{decoy.id, generator.one_of(all_facings)} : generator.one_of(orders);
  }
  return battle::EndPhase{};
}

v1::ClientMessage any_query(Generator& generator) {
  const auto any_id = [&] { return static_cast<std::uint32_t>(generator.below(7)); };
  v1::ClientMessage query;
  if (generator.below(6) == 0) {
    query.mutable_danger();
  } else if (generator.below(2) == 0) {
    query.mutable_options()->set_unit_id(any_id());
  } else {
    v1::ForecastQuery& forecast = *query.mutable_forecast();
    forecast.set_unit_id(1 + (any_id() % 3));
    forecast.set_skill_id(generator.one_of(std::array{"", "shoot", "bomb", "breath", "stone"}));
    forecast.set_target_id(any_id());
    if (forecast.skill_id().starts_with("s")) forecast.set_direction(v1::FACING_EAST);
    if (forecast.skill_id() == "bomb" || forecast.skill_id() == "stone") {
      *forecast.mutable_cell() = codec::to_proto(Cell{generator.below(9), generator.below(5)});
    }
  }
  return query;
}

// A wild order keeps its unit numbers, and so names units that the viewer has never met.
void play_viewer(Generator& generator, std::span<Twin> twins) {
  const Twin& first = twins.front();
  const bool wild = generator.below(4) == 0;
  Command command =
      wild ? generator.wild_command(first.state()) : generator.likely_command(first.state());
  if (!wild && team_of(command.seat) != first.view().side()) command.order = battle::EndPhase{};
  // The rules leave it to the room to see that units go to a seat that is taken.
  if (std::holds_alternative<battle::HandOver>(command.order)) command.order = battle::EndPhase{};
  const v1::BattleCommand order =
      wild ? codec::encode_order(command.order) : codec::encode_order(first.view(), command.order);
  const std::uint32_t decision = first.view().decision() - (generator.below(20) == 0 ? 1 : 0);
  for (Twin& twin : twins) twin.send(order, decision);
}

void play_round(Generator& generator, std::span<Twin> twins, Team viewer, bool is_past_contact) {
  for (Twin& twin : twins) {
    twin.told.clear();
    twin.contact = Contact(viewer);
  }
  const battle::View view = twins.front().view();
  const bool decoy_plays =
      view.flow().stage == battle::Stage::fighting && battle::team_to_play(view) != viewer;
  if (decoy_plays && generator.below(4) > 0) {
    const State state = twins.front().state();
    const battle::Order order = decoy_order(generator, state, viewer, is_past_contact);
    for (Twin& twin : twins) twin.order_foes(order, state);
  } else {
    play_viewer(generator, twins);
  }
  const std::array queries{any_query(generator), any_query(generator)};
  const bool reconnects = generator.below(4) == 0;
  for (Twin& twin : twins) {
    twin.play_secrets();
    for (const v1::ClientMessage& query : queries) twin.ask(query);
    if (reconnects) twin.reconnect();
  }
}

// Both go on from where one of them has got to.
void fork_twins(Generator& generator, std::span<Twin> twins, Team viewer) {
  State state = twins[generator.below(2)].state();
  recast_foes(state, viewer);
  twins.back().start_from(with_other_secrets(state, viewer, generator));
  twins.front().start_from(std::move(state));
}

void count_round(TwinRun& run, const Twin& twin, Team viewer) {
  ++run.rounds;
  const auto is_foe = [&](const Unit& unit) { return unit.team() != viewer && unit.fielded(); };
  if (std::ranges::any_of(twin.view().units(), is_foe)) ++run.rounds_with_a_foe_in_view;
  if (run.contacts > 0) ++run.rounds_past_contact;
  if (std::ranges::any_of(twin.state().units, [&](const Unit& unit) {
        return is_foe(unit) && is_secret(unit, viewer) && twin.view().alias_of(unit.id) != 0;
      }))
    ++run.rounds_with_a_met_foe_hidden;
}

std::string first_difference(const std::vector<std::string>& one,
                             const std::vector<std::string>& other) {
  const auto [left, right] = std::ranges::mismatch(one, other);
  return (left == one.end() ? "(nothing)" : *left) + "\nagainst\n" +
         (right == other.end() ? "(nothing)" : *right);
}

}  // namespace

Wire::Wire()
    : snapshot([](const State& state, std::optional<Team> side) {
        return codec::snapshot_of({state, side});
      }),
      diff([](const State& state, std::optional<Team> side, const battle::Step& step) {
        return diff_of({state, side}, step);
      }),
      answer([](const State& state, Team side, const v1::ClientMessage& query) {
        return codec::answer_query({state, side}, first_seat_of(side), query).value();
      }) {}

TwinRun play_twins(int seed, ScenarioRules rules, Team viewer, const Wire& wire) {
  Generator generator(seed);
  const Field field = shared_field(generator, rules, viewer);
  std::array twins{
      Twin(with_secrets(field, viewer, generator, seed), viewer, wire, 2 * seed),
      Twin(with_secrets(field, viewer, generator, seed), viewer, wire, (2 * seed) + 1)};
  auto& [one, other] = twins;
  for (Twin& twin : twins) twin.reconnect();
  TwinRun run;
  while (one.told == other.told && one.state().flow.stage != battle::Stage::finished) {
    play_round(generator, twins, viewer, run.contacts > 0);
    const bool has_contact = one.contact.made(one.state(), other.contact, other.state());
    if (has_contact) {
      ++run.contacts;
      run.partings += one.told == other.told ? 0 : 1;
    } else {
      count_round(run, one, viewer);
    }
    // A foe that has slipped out of sight since the last fork can be a secret again.
    const bool forks_anyway = run.contacts > 0 && one.told == other.told && generator.below(4) == 0;
    if (has_contact || forks_anyway) fork_twins(generator, twins, viewer);
  }
  run.secret_commands = one.secret_commands + other.secret_commands;
  run.rejections = one.rejections;
  if (one.told != other.told) run.leak = first_difference(one.told, other.told);
  return run;
}

}  // namespace guandu::test
