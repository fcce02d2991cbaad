#include "proto/codec/battle_view.hpp"

#include "proto/codec/battle_values.hpp"
#include "proto/codec/board.hpp"
#include "proto/codec/unit_view.hpp"
#include "shared/battle/outlook.hpp"

namespace guandu::codec {
namespace {

v1::BattleInfo info_of(const battle::View& view) {
  v1::BattleInfo info;
  info.set_scenario_id(view.scenario().id);
  info.set_name(view.scenario().name);
  info.set_max_units(view.scenario().roster.max_units.value_or(0));
  info.set_viewer(to_proto(view.side()));
  v1::Rules& rules = *info.mutable_rules();
  rules.set_counter_turns(view.rules().has_counters());
  rules.set_stealth(view.rules().stealth);
  rules.set_fog(view.rules().fog);
  rules.set_emergency_turns(view.rules().emergency_turns);
  rules.set_no_random(view.rules().no_random);
  rules.set_awareness_level(view.rules().awareness_level);
  rules.set_draft_points(view.draft_points());
  if (view.scenario().skirmish) {
    for (const auto& line : view.scenario().briefing.lines)
      *info.add_briefing() = to_proto(line.value);
  }
  return info;
}

void put_flow(v1::Flow& out, const battle::View& view) {
  const battle::Outlook outlook = battle::outlook_of(view);
  out.set_stage(to_proto(outlook.stage));
  out.set_turn(outlook.turn);
  out.set_acting(to_proto(outlook.acting));
  out.set_decision(outlook.decision);
  for (unsigned seat = 0; seat < seat_count; ++seat) {
    if (outlook.awaited[seat]) out.add_awaited_seats(seat);
    if (outlook.ended[seat]) out.add_ended_seats(seat);
  }
  out.set_undo_unit_id(view.alias_of(outlook.undoable));
  out.set_winner(to_proto(outlook.winner));
  out.set_resigned(outlook.resigned);
  out.set_active_unit_id(view.alias_of(outlook.active));
  out.set_emergency(outlook.emergency);
  for (const battle::Counter& counter : outlook.queue) {
    v1::Counter& place = *out.add_queue();
    place.set_unit_id(view.alias_of(counter.unit));
    place.set_ctr(counter.ctr);
  }
}

v1::Objects objects_of(const battle::View& view) {
  v1::Objects out;
  for (const battle::Pile& pile : view.piles()) {
    v1::GroundItem& item = *out.add_items();
    *item.mutable_cell() = to_proto(pile.cell);
    *item.mutable_item() = describe_item(pile.item.item_id, view.defs());
    item.set_count(pile.count);
    item.set_enhancement(pile.item.enhancement);
  }
  for (const battle::Trap& trap : view.traps()) {
    v1::Trap& armed = *out.add_traps();
    *armed.mutable_cell() = to_proto(trap.cell);
    *armed.mutable_skill() = describe_skill(trap.skill_id, view.defs());
  }
  return out;
}

// A line can tell where somebody has walked.
bool is_told_lines(const battle::View& view) { return view.side() || !view.rules().fog; }

v1::Story story_of(const battle::View& view) {
  v1::Story story = to_proto(view.story());
  if (!is_told_lines(view)) story.clear_lines();
  return story;
}

bool tells_the_same(const battle::View& view, const battle::Story& earlier) {
  const battle::Story& story = view.story();
  return (story.lines == earlier.lines || !is_told_lines(view)) &&
         story.victory_objective == earlier.victory_objective &&
         story.defeat_objective == earlier.defeat_objective;
}

// The order of arrival would tell which of two foes was there first.
void sort_by_alias(v1::BattleView& view) {
  auto& units = *view.mutable_units();
  std::sort(units.pointer_begin(), units.pointer_end(),
            [](const v1::Unit* left, const v1::Unit* right) { return left->id() < right->id(); });
  std::sort(view.mutable_removed_unit_ids()->begin(), view.mutable_removed_unit_ids()->end());
}

void patch_units(v1::BattleView& patch, const battle::View& view, const battle::Step& step) {
  for (std::size_t index = 0; index < step.after.units.size(); ++index) {
    const battle::UnitChange& before = step.before.units[index];
    const battle::Unit* unit = view.find_unit(before.id);
    const bool has_arrived = step.after.units[index].identity.has_value();
    const bool was_in_view = before.exposure ? before.exposure->in_view[bit_of(view.vantage())]
                                             : unit != nullptr && !has_arrived;
    if (unit == nullptr) {
      if (was_in_view) patch.add_removed_unit_ids(view.alias_of(before.id));
    } else if (!was_in_view) {
      *patch.add_units() = describe_unit(view, *unit);
    } else if (!put_unit_patch(*patch.add_units(), view, *unit, before)) {
      patch.mutable_units()->RemoveLast();
    }
  }
  sort_by_alias(patch);
}

}  // namespace

v1::BattleView snapshot_of(const battle::View& view) {
  v1::BattleView out;
  *out.mutable_info() = info_of(view);
  *out.mutable_board() = board_of(view);
  put_flow(*out.mutable_flow(), view);
  *out.mutable_story() = story_of(view);
  *out.mutable_inventory() = describe_inventory(view.inventory(), view.defs());
  *out.mutable_objects() = objects_of(view);
  for (const battle::Unit& unit : view.units()) *out.add_units() = describe_unit(view, unit);
  sort_by_alias(out);
  return out;
}

void put_patch(v1::BattleView& patch, const battle::View& view, const battle::Step& step) {
  const battle::Changes& before = step.before;
  patch_units(patch, view, step);
  if (step.new_outlook[bit_of(view.vantage())]) put_flow(*patch.mutable_flow(), view);
  if (before.story && !tells_the_same(view, *before.story)) {
    *patch.mutable_story() = story_of(view);
  }
  if (before.supplies && view.side() &&
      (*before.supplies)[index_of(*view.side())] != view.inventory()) {
    *patch.mutable_inventory() = describe_inventory(view.inventory(), view.defs());
  }
  if (view.objects_differ_from(before)) *patch.mutable_objects() = objects_of(view);
}

bool is_silent(const v1::Diff& diff) {
  return diff.cues().empty() && diff.battle().ByteSizeLong() == 0;
}

}  // namespace guandu::codec
