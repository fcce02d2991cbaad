#include "tests/twins/forks.hpp"

#include "tests/twins/contact.hpp"

namespace guandu::test {
namespace {

// On the same terrain, where nobody stands or could be sent back to.
void move_elsewhere(battle::State& state, battle::Unit& unit, Team viewer, Generator& generator) {
  const Grid<std::uint16_t>& grid = state.map().cells;
  battle::Unit moved = unit;
  moved.status.position = {generator.below(grid.width()), generator.below(grid.height())};
  const Cell cell = moved.position();
  const bool is_spoken_for = std::ranges::any_of(
      state.flow.undoable, [&](const auto& move) { return move.before.position == cell; });
  if (grid[cell] == grid[unit.position()] && state.unit_at(cell) == nullptr && !is_spoken_for &&
      is_hidden(state, moved, viewer))
    unit = moved;
}

}  // namespace

void recast_foes(battle::State& state, Team viewer) {
  for (battle::Unit& unit : state.units) {
    if (unit.team() == viewer) continue;
    const bool is_now_secret = unit.fielded() && is_hidden(state, unit, viewer);
    unit.identity.key =
        (is_now_secret ? "secret" : decoy_key) + std::to_string(static_cast<unsigned>(unit.id));
  }
}

battle::State with_other_secrets(battle::State state, Team viewer, Generator& generator) {
  for (battle::Unit& unit : state.units) {
    if (!is_secret(unit, viewer)) continue;
    move_elsewhere(state, unit, viewer, generator);
    unit.status.facing = generator.one_of(all_facings);
    unit.status.hp = 1 + generator.below(unit.stat(Stat::hp));
    if (generator.below(2) == 0) unit.mind.records.clear();
  }
  const Team foes = opponent_of(viewer);
  if (generator.below(2) == 0)
    std::erase_if(state.objects.traps, [&](const battle::Trap& trap) { return trap.team == foes; });
  add_item(state.supplies[index_of(foes)], "bean", state.defs());
  if (state.rules().no_random) state.origin.seed = numbered_seed(generator.below(1000));
  return state;
}

}  // namespace guandu::test
