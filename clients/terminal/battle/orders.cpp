#include "clients/terminal/battle/orders.hpp"

#include <algorithm>
#include <utility>

#include "clients/terminal/battle/units.hpp"

namespace guandu::terminal {
namespace {

v1::BattleCommand action_for(const Aim& aim, const v1::ForecastQuery& query) {
  v1::BattleCommand order;
  if (aim.kind == Aim::Kind::attack) {
    order.mutable_attack()->set_unit_id(query.unit_id());
    order.mutable_attack()->set_target_id(query.target_id());
  } else if (aim.kind == Aim::Kind::item) {
    order.mutable_use_item()->set_unit_id(query.unit_id());
    order.mutable_use_item()->set_item_id(aim.id);
    order.mutable_use_item()->set_target_id(query.target_id());
  } else {
    v1::UseSkill& use = *order.mutable_use_skill();
    use.set_unit_id(query.unit_id());
    use.set_skill_id(aim.id);
    if (query.has_target_id()) use.set_target_id(query.target_id());
    if (query.has_cell()) *use.mutable_cell() = query.cell();
    if (query.has_direction()) use.set_direction(query.direction());
  }
  return order;
}

v1::BattleCommand walk_order(std::uint32_t unit_id, Spot to, bool wary) {
  v1::BattleCommand order;
  order.mutable_move()->set_unit_id(unit_id);
  *order.mutable_move()->mutable_to() = cell_of(to);
  order.mutable_move()->set_wary(wary);
  return order;
}

// The index after `current` round a ring; `count` stands for none.
std::size_t next_in_ring(std::size_t current, std::size_t count, int direction) {
  if (current == count) return direction > 0 ? 0 : count - 1;
  return (current + count + direction) % count;
}

}  // namespace

const v1::Unit* Orders::selected() const { return unit_with(view(), draft_.unit_id); }

bool Orders::is_commanding() const { return holds(ready_units(view(), visit_.seat()), selected()); }

void Orders::refresh() {
  // Ids and decisions mean nothing in another side's view.
  if (std::exchange(viewer_, view().info().viewer()) != view().info().viewer()) {
    draft_ = {};
    decision_.reset();
  }
  if (!decision_) {
    for (const v1::Unit& unit : view().units()) {
      if (is_fielded(unit) && is_friend(view(), unit)) draft_.cursor = spot_of(unit.position());
    }
  }
  draft_.plan.reset();
  const v1::Unit* unit = selected();
  if (decision_ != view().flow().decision()) {
    decision_ = view().flow().decision();
    begin_turn();
  } else if (!unit || !is_fielded(*unit) || (is_own(*unit, visit_.seat()) && !is_commanding())) {
    select(0);
  } else {
    ask_options();
  }
  if (draft_.danger) ask_danger();
}

void Orders::begin_turn() {
  const auto ready = ready_units(view(), visit_.seat());
  if (!ready.empty()) draft_.cursor = spot_of(ready.front()->position());
  select(ready.empty() ? 0 : view().flow().active_unit_id());
}

void Orders::select(std::uint32_t unit_id) {
  draft_.unit_id = unit_id;
  draft_.aim.reset();
  draft_.plan.reset();
  ask_options();
}

void Orders::ask_options() {
  draft_.options.Clear();
  if (draft_.unit_id == 0 || view().flow().stage() != v1::STAGE_FIGHTING) return;
  v1::ClientMessage request;
  request.mutable_options()->set_unit_id(draft_.unit_id);
  visit_.ask(request, [this](const v1::ServerMessage& answer) {
    if (answer.options().unit_id() == draft_.unit_id) draft_.options = answer.options();
  });
}

void Orders::ask_danger() {
  v1::ClientMessage request;
  request.mutable_danger();
  visit_.ask(request, [this](const v1::ServerMessage& answer) {
    if (draft_.danger) draft_.danger = answer.danger();
  });
}

void Orders::point() {
  v1::ClientMessage request;
  *request.mutable_point()->mutable_cell() = cell_of(draft_.cursor);
  visit_.ask(request);
}

void Orders::toggle_danger() {
  if (draft_.danger) {
    draft_.danger.reset();
    return;
  }
  draft_.danger.emplace();
  ask_danger();
}

void Orders::move_cursor(int dx, int dy) {
  draft_.cursor = {std::max(0, std::min(draft_.cursor.x + dx, view().board().width() - 1)),
                   std::max(0, std::min(draft_.cursor.y + dy, view().board().height() - 1))};
  draft_.plan.reset();
  for (const Target& target : targets_of(view(), draft_)) {
    if (target.spot == draft_.cursor) consider(target);
  }
}

void Orders::consider(const Target& target) {
  draft_.cursor = target.spot;
  draft_.plan.reset();
  if (draft_.aim && draft_.aim->kind == Aim::Kind::item) {
    draft_.plan = Plan{target};
    return;
  }
  v1::ClientMessage request;
  *request.mutable_forecast() = target.query;
  visit_.ask(request, [this, target](const v1::ServerMessage& answer) {
    if (draft_.cursor == target.spot && draft_.unit_id == target.query.unit_id()) {
      draft_.plan = Plan{target, answer.forecast()};
    }
  });
}

bool Orders::pick() {
  const std::vector<Target> targets = targets_of(view(), draft_);
  const auto target = std::ranges::find(targets, draft_.cursor, &Target::spot);
  const v1::Unit* occupant = unit_at(view(), draft_.cursor);
  const bool placing = is_commanding() && view().flow().stage() == v1::STAGE_DEPLOYMENT &&
                       covers(view().board().formation_cells(), draft_.cursor);
  if (draft_.plan) {
    carry_out(std::exchange(draft_.plan, std::nullopt)->target);
  } else if (target != targets.end()) {
    consider(*target);
  } else if (draft_.aim) {
    visit_.context().shell.notify("That is no target. Tab finds the next one.");
  } else if (occupant && occupant == selected()) {
    return false;
  } else if (placing || move_to(draft_, draft_.cursor)) {
    walk_or_place();
  } else if (occupant || !is_commanding()) {
    select(occupant ? occupant->id() : 0);
  } else {
    visit_.context().shell.notify(selected()->identity().name() + " cannot go there now.");
  }
  return true;
}

void Orders::walk_or_place() {
  if (view().flow().stage() == v1::STAGE_FIGHTING) {
    deed(walk_order(draft_.unit_id, draft_.cursor, view().info().rules().fog()), [this] {
      if (!is_commanding() || spot_of(selected()->position()) == draft_.cursor) return;
      draft_.cursor = spot_of(selected()->position());
      visit_.context().shell.notify(selected()->identity().name() + " stops short.");
    })();
    return;
  }
  v1::BattleCommand order;
  order.mutable_place()->set_unit_id(draft_.unit_id);
  *order.mutable_place()->mutable_to() = cell_of(draft_.cursor);
  deed(order, [this] { select(0); })();
}

void Orders::carry_out(const Target& target) {
  const Aim aim = std::exchange(draft_.aim, std::nullopt).value_or(Aim{});
  const auto act = deed(action_for(aim, target.query));
  if (!target.query.has_from()) {
    act();
    return;
  }
  const Spot from = spot_of(target.query.from());
  deed(walk_order(draft_.unit_id, from, false), [this, act, from] {
    // A trap or a hidden foe can end the walk early.
    if (is_commanding() && spot_of(selected()->position()) == from) act();
  })();
}

void Orders::cancel() {
  if (selected() && is_commanding()) draft_.cursor = spot_of(selected()->position());
  if (draft_.aim || draft_.plan) {
    draft_.aim.reset();
    draft_.plan.reset();
  } else {
    select(0);
  }
}

void Orders::cycle(int direction) {
  if (draft_.aim) {
    const std::vector<Target> targets = targets_of(view(), draft_);
    const auto current = std::ranges::find(targets, draft_.cursor, &Target::spot) - targets.begin();
    if (!targets.empty()) consider(targets[next_in_ring(current, targets.size(), direction)]);
    return;
  }
  const auto ready = ready_units(view(), visit_.seat());
  if (ready.empty()) return;
  const auto current = std::ranges::find(ready, selected()) - ready.begin();
  const v1::Unit& unit = *ready[next_in_ring(current, ready.size(), direction)];
  draft_.cursor = spot_of(unit.position());
  select(unit.id());
}

void Orders::aim(const Aim& aim) {
  draft_.aim = aim;
  const std::vector<Target> targets = targets_of(view(), draft_);
  if (targets.empty()) {
    draft_.aim.reset();
    visit_.context().shell.notify("No target is in reach.");
    return;
  }
  const auto pointed = std::ranges::find(targets, draft_.cursor, &Target::spot);
  consider(pointed == targets.end() ? targets.front() : *pointed);
}

void Orders::undo() {
  const std::uint32_t unit_id = view().flow().undo_unit_id();
  if (unit_id == 0) {
    visit_.context().shell.notify("There is no move to take back.");
    return;
  }
  v1::BattleCommand order;
  order.mutable_undo()->set_unit_id(unit_id);
  deed(order, [this, unit_id] {
    select(unit_id);
    if (selected()) draft_.cursor = spot_of(selected()->position());
  })();
}

std::function<void()> Orders::deed(const v1::BattleCommand& order, std::function<void()> then) {
  v1::Command command;
  command.set_decision(view().flow().decision());
  *command.mutable_battle() = order;
  return [this, command, then = std::move(then)] { visit_.send(command, then); };
}

}  // namespace guandu::terminal
