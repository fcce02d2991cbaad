#include <gmock/gmock.h>

#include <set>

#include "shared/ai/simulate.hpp"
#include "shared/battle/turns/allowance.hpp"
#include "shared/grid/paths.hpp"
#include "tests/shared/fixtures/generator.hpp"

namespace guandu::test {
namespace {

using battle::Command;
using battle::State;

// Plays generated battles to their end, and shows `inspect` the state before each command.
template <typename Inspect>
void walk_battles(int usual_count, Inspect inspect) {
  for (int seed = 0; seed < seed_count(usual_count) && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Generator generator(seed);
    State state = generator.any_battle();
    for (int count = 0; state.flow.stage != battle::Stage::finished; ++count) {
      ASSERT_LT(count, 2000) << "the battle is stuck";
      const Command command =
          generator.below(4) == 0 ? generator.wild_command(state) : generator.likely_command(state);
      inspect(std::as_const(state), command, generator);
      if (testing::Test::HasFailure()) return;
      std::ignore = battle::play(state, command);
    }
  }
}

TEST(AnyBattle, ARejectionChangesNothing) {
  std::set<Rejection> seen;
  walk_battles(16, [&](const State& state, const Command&, Generator& generator) {
    State copy = state;
    for (int count = 0; count < 8; ++count) {
      const auto step = battle::play(copy, generator.wild_command(state));
      if (step) return;
      seen.insert(step.error());
      ASSERT_TRUE(copy == state) << reason_for(step.error()).code;
    }
  });
  EXPECT_GE(seen.size(), 18U);
}

TEST(AnyBattle, ChangesAppliedToTheOldStateGiveTheNew) {
  std::set<std::size_t> kinds_of_cue;
  walk_battles(60, [&](const State& state, const Command& command, Generator&) {
    State played = state;
    const auto step = battle::play(played, command);
    if (!step) return;
    for (const battle::Witnessed& told : step->cues) kinds_of_cue.insert(told.cue.index());
    State patched = state;
    battle::apply(patched, step->after);
    EXPECT_TRUE(patched == played);
  });
  EXPECT_EQ(kinds_of_cue.size(), std::variant_size_v<battle::Cue>);
}

TEST(AnyBattle, NobodySharesACellOrHasImpossibleFigures) {
  walk_battles(30, [](const State& state, const Command&, Generator&) {
    std::set<std::pair<int, int>> taken;
    for (const battle::Unit& unit : state.units) {
      EXPECT_EQ(unit.status.hp == 0, unit.status.standing == battle::Standing::defeated);
      EXPECT_EQ(unit.status.hp, std::clamp(unit.status.hp, 0, unit.stat(Stat::hp)));
      EXPECT_EQ(unit.status.mp, std::clamp(unit.status.mp, 0, unit.stat(Stat::mp)));
      EXPECT_LT(unit.ability.career.exp, 100);
      EXPECT_EQ(unit.sheet(),
                sheet_of(unit.ability.career, state.defs(), {}, unit.identity.lent_skills));
      if (!unit.fielded()) continue;
      EXPECT_TRUE(taken.emplace(unit.position().x, unit.position().y).second);
      EXPECT_TRUE(can_stand(state.scenario->map, unit.position(), unit.sheet().move_type));
    }
  });
}

// Legal or not, for this unit.
std::vector<battle::Order> conceivable_orders(const State& state, UnitId unit) {
  std::vector<battle::Order> orders{battle::Wait{unit}, battle::Escape{unit},
                                    battle::Crouch{unit, true}, battle::Crouch{unit, false}};
  std::vector<battle::Aim> aims(all_facings.begin(), all_facings.end());
  for (const Cell cell : cells_around({0, 0}, {0, 99}, 11, 7)) {
    orders.emplace_back(battle::Move{unit, cell});
    aims.emplace_back(cell);
  }
  for (const battle::Unit& target : state.units) {
    orders.emplace_back(battle::Attack{unit, target.id});
    aims.emplace_back(target.id);
    for (const char* item : {"bean", "wine", "vest"}) {
      orders.emplace_back(battle::UseItem{unit, item, target.id});
    }
  }
  for (const auto& skill : state.defs().skills) {
    for (const battle::Aim& aim : aims)
      orders.emplace_back(battle::UseSkill{unit, skill.first, aim});
  }
  for (const auto& item : state.defs().items) {
    orders.emplace_back(battle::PickUp{unit, item.first});
    orders.emplace_back(battle::Drop{unit, item.first});
  }
  for (std::uint32_t serial = 0;
       serial <= state.supplies[0].last_serial + state.supplies[1].last_serial; ++serial) {
    orders.emplace_back(battle::Drop{unit, Serial{serial}});
    for (const Slot slot : all_slots)
      orders.emplace_back(battle::Equip{unit, slot, Serial{serial}});
  }
  return orders;
}

TEST(AnyBattle, TheOptionsListExactlyWhatIsAccepted) {
  std::set<std::size_t> kinds_listed;
  walk_battles(12, [&](const State& state, const Command& command, Generator& generator) {
    // Mostly the unit whose turn it is, since any other has little to list.
    const UnitId anybody = generator.one_of(state.units).id;
    const UnitId ordered = battle::unit_of(command.order);
    const UnitId unit = ordered == UnitId::none ? anybody : ordered;
    const auto listed = listed_orders(state, command.seat, unit);
    const battle::View view(state, team_of(command.seat));
    for (const battle::Order& order : listed) {
      State copy = state;
      EXPECT_TRUE(battle::play(copy, {command.seat, view.decision(), order}));
      kinds_listed.insert(order.index());
    }
    // All that is listed is accepted, so as many accepted as listed leaves room for no other.
    const auto is_accepted = [&](const battle::Order& order) {
      return !battle::check(view, {command.seat, view.decision(), order});
    };
    EXPECT_EQ(std::ranges::count_if(conceivable_orders(state, unit), is_accepted),
              std::ssize(listed));
  });
  EXPECT_EQ(kinds_listed.size(), 10U);
}

// Tries every walk, in the slowest and plainest way.
void explore(const battle::View& view, const battle::Unit& unit, Cell here, int budget,
             std::set<std::pair<int, int>>& stops) {
  if (view.unit_at(here) == nullptr) stops.emplace(here.x, here.y);
  for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
    const Cell next{here.x + step.x, here.y + step.y};
    if (!view.map().cells.contains(next)) continue;
    if (view.map().barriers.has_wall(here, facing_towards(here, next))) continue;
    const int* cost = find_by_id(view.map().terrain_at(next).move_costs, unit.sheet().move_type);
    const battle::Unit* other = view.unit_at(next);
    if (cost == nullptr || *cost > budget || (other != nullptr && other->team() != unit.team())) {
      continue;
    }
    explore(view, unit, next, budget - *cost, stops);
  }
}

TEST(AnyBattle, TheMovesOfferedAreThoseThatTryingEveryWalkFinds) {
  int compared = 0;
  walk_battles(10, [&](const State& state, const Command& command, Generator&) {
    const auto* move = std::get_if<battle::Move>(&command.order);
    const battle::View view(state, team_of(command.seat));
    if (move == nullptr || battle::check(view, command)) return;
    const battle::Unit& unit = state.unit(move->unit);
    std::set<std::pair<int, int>> found;
    explore(view, unit, unit.position(), battle::movement_of(unit), found);
    std::set<std::pair<int, int>> offered;
    const auto options = battle::options_of(view, command.seat, unit.id);
    for (const auto& each : options->moves) offered.emplace(each.cell.x, each.cell.y);
    EXPECT_EQ(offered, found);
    ++compared;
  });
  EXPECT_GT(compared, 50);
}

TEST(AnyBattle, EveryAttackEndsInAnOutcomeThatWasForecast) {
  int attacks = 0;
  walk_battles(24, [&](const State& state, const Command& command, Generator&) {
    const auto* attack = std::get_if<battle::Attack>(&command.order);
    if (attack == nullptr) return;
    State copy = state;
    const auto step = battle::play(copy, command);
    if (!step) return;
    int unit_hp = state.unit(attack->unit).status.hp;
    int target_hp = state.unit(attack->target).status.hp;
    for (const battle::Cue& cue :
         battle::cues_for(*step, battle::vantage_of(team_of(command.seat)))) {
      const auto* blow = std::get_if<battle::Struck>(&cue);
      if (blow != nullptr) (blow->counter ? unit_hp : target_hp) -= blow->damage;
    }
    const auto forecast =
        battle::forecast({state, team_of(command.seat)}, attack->unit, attack->target, "", {});
    int total = 0;
    bool foreseen = false;
    for (const battle::Outcome& outcome : forecast->outcomes) {
      total += outcome.chance;
      foreseen = foreseen || (outcome.unit_hp == unit_hp && outcome.target_hp == target_hp);
    }
    EXPECT_EQ(total, 10000);
    EXPECT_TRUE(foreseen);
    ++attacks;
  });
  EXPECT_GT(attacks, 50);
}

struct Recording {
  State opening;
  std::vector<Command> commands;
  State ending;
};

Recording record_bots(const State& opening) {
  Recording recording{opening, {}, opening};
  ai::play_out(recording.ending, [&](const Command& command, const battle::Step&) {
    recording.commands.push_back(command);
  });
  return recording;
}

State replayed(State state, const std::vector<Command>& commands) {
  for (const Command& command : commands) std::ignore = battle::play(state, command);
  return state;
}

TEST(AnyBattle, TheSameSeedAndCommandsGiveTheSameGameAndAnotherSeedSeldomDoes) {
  const int games = seed_count(10);
  int changed_by_the_seed = 0;
  for (int seed = 0; seed < games; ++seed) {
    Recording game = record_bots(Generator(seed).new_battle());
    EXPECT_EQ(game.ending.flow.stage, battle::Stage::finished) << seed;
    EXPECT_TRUE(replayed(game.opening, game.commands) == game.ending) << seed;
    game.opening.origin.seed = numbered_seed(99);
    if (replayed(game.opening, game.commands).units != game.ending.units) ++changed_by_the_seed;
  }
  EXPECT_GT(changed_by_the_seed, games / 2);
}

TEST(AnyBattle, BotsFinishItUnderEveryOptionWithoutBreakingARule) {
  for (int seed = 0; seed < seed_count(60); ++seed) {
    Generator generator(seed);
    const Field field = generator.new_infiltration(generator.any_rules());
    const Recording game = record_bots(field.open(seed).state);
    EXPECT_EQ(game.ending.flow.stage, battle::Stage::finished) << seed;
    EXPECT_TRUE(replayed(game.opening, game.commands) == game.ending) << seed;
  }
}

// Tries a move, looks at every forecast from there and takes it back. False if it is for keeps.
bool dither(State& state, const Command& move) {
  const UnitId unit = std::get<battle::Move>(move.order).unit;
  EXPECT_TRUE(battle::play(state, move));
  for (const battle::Unit& target : state.units) {
    std::ignore = battle::forecast({state, team_of(move.seat)}, unit, target.id, "", {});
  }
  return static_cast<bool>(battle::play(state, {move.seat, move.decision, battle::Undo{unit}}));
}

TEST(AnyBattle, UndoAndForecastsShiftNoRoll) {
  int undone = 0;
  for (int seed = 0; seed < seed_count(10); ++seed) {
    const Recording game = record_bots(Generator(seed).new_battle());
    State state = game.opening;
    for (const Command& command : game.commands) {
      if (std::holds_alternative<battle::Move>(command.order)) {
        if (!dither(state, command)) continue;
        ++undone;
      }
      ASSERT_TRUE(battle::play(state, command)) << seed;
    }
    EXPECT_TRUE(state == game.ending) << seed;
  }
  EXPECT_GT(undone, 50);
}

}  // namespace
}  // namespace guandu::test
