#include "shared/ai/guard/deeds.hpp"

#include "shared/ai/guard/conduct.hpp"
#include "shared/battle/senses/sight.hpp"
#include "shared/battle/skills.hpp"
#include "shared/battle/walks.hpp"

namespace guandu::ai {
namespace {

using battle::Aim;
using battle::Awareness;
using battle::Casting;
using battle::Record;
using battle::Unit;
using battle::View;

// The greatest is taken, and of equals the one with the cheapest move.
using Merit = std::pair<int, int>;

struct Candidate {
  Merit merit;
  battle::Order order;
};

class Appraiser {
 public:
  Appraiser(const View& view, const Unit& guard, std::span<const Mark> marks)
      : view_(view), guard_(guard), marks_(marks) {}

  std::optional<Candidate> attack_from(Pose pose) const {
    for (const Mark& mark : marks_) {
      if (!can_name(pose, mark.unit)) continue;
      if (battle::check_attack_from(view_, guard_, pose.cell, *view_.find_unit(mark.unit)))
        continue;
      return Candidate{{1, 0}, battle::Attack{guard_.id, mark.unit}};
    }
    return std::nullopt;
  }

  std::optional<Candidate> skill_from(Pose pose, const std::string& skill_id) const {
    const Skill& skill = view_.defs().skills.at(skill_id);
    std::optional<Candidate> best;
    for (const Aim& aim : battle::aims_from(view_, guard_, pose.cell, skill_id)) {
      const UnitId* named = std::get_if<UnitId>(&aim);
      if (named != nullptr && !can_name(pose, *named)) continue;
      const int targets = targets_of(battle::casting_of(view_, guard_, pose.cell, skill, aim));
      if (targets == 0) continue;
      const Merit merit =
          skill.kind == SkillKind::shout ? merit_of_shout(pose.cell, targets) : Merit{targets, 0};
      if (!best || merit > best->merit) best = {merit, battle::UseSkill{guard_.id, skill_id, aim}};
    }
    return best;
  }

 private:
  bool can_name(Pose pose, UnitId id) const {
    const Unit* unit = view_.find_fielded(id);
    if (unit == nullptr) return false;
    if (unit->team() == guard_.team()) return true;
    return find_where(marks_, &Mark::unit, id) != nullptr &&
           (pose == guard_.pose() || battle::stays_in_view(view_, guard_, pose, *unit));
  }

  int targets_of(const Casting& casting) const {
    const Skill& skill = casting.skill;
    const battle::Coverage coverage = battle::coverage_of(view_, casting);
    if (skill.kind == SkillKind::damage && skill.target == SkillTarget::enemy) {
      const auto marked = std::ranges::count_if(
          marks_, [&](const Mark& mark) { return contains(coverage.cells, mark.cell); });
      const bool stops_at_one = skill.shape == Shape::line && !skill.pierce;
      return stops_at_one ? std::min(1, static_cast<int>(marked)) : static_cast<int>(marked);
    }
    return static_cast<int>(std::ranges::count_if(coverage.units, [&](UnitId id) {
      const Unit& ally = *view_.find_unit(id);
      if (ally.team() != guard_.team()) return false;
      return skill.kind == SkillKind::shout ? battle::has_news_for(guard_, ally)
                                            : battle::skill_blow(view_, casting, ally).healing > 0;
    }));
  }

  // Somebody is alerted, so the guard holds a foe as `seen`.
  Merit merit_of_shout(Cell from, int alerted) const {
    const Cell poi = find_where(guard_.mind.records, &Record::awareness, Awareness::seen)->poi;
    const std::optional<Conduct>& conduct = conduct_of(view_, guard_);
    switch (conduct ? conduct->personality : Personality::cautious) {
      case Personality::cautious: break;
      case Personality::brash: return {can_watch(from, poi) ? 1 : 0, alerted};
      case Personality::tattletale: return {alerted, distance(from, poi)};
    }
    return {};
  }

  bool can_watch(Cell from, Cell poi) const {
    return from != poi &&
           battle::cone_part(view_.map(), {from, facing_towards(from, poi)},
                             guard_.identity.perception.sight, poi) != battle::ConePart::outside;
  }

  const View& view_;
  const Unit& guard_;
  std::span<const Mark> marks_;
};

}  // namespace

std::vector<Mark> located_foes(const View& view, const Unit& guard) {
  std::vector<Mark> marks;
  if (!view.rules().stealth) {
    for (const Unit& foe : view.units()) {
      if (foe.fielded() && foe.team() != guard.team()) marks.push_back({foe.id, foe.position()});
    }
    for (const Cell cell : guard.mind.duty.marks) {
      if (guard.status.moved && view.unit_at(cell) == nullptr)
        marks.push_back({UnitId::none, cell});
    }
  }
  for (const Record& record : guard.mind.records) {
    if (record.awareness != Awareness::seen) continue;
    const Unit* foe = view.find_fielded(record.subject);
    const bool there = foe != nullptr
                           ? foe->position() == record.poi
                           : guard.status.moved && contains(guard.mind.duty.marks, record.poi);
    if (there) marks.push_back({record.subject, record.poi});
  }
  return marks;
}

std::optional<Deed> best_deed(const View& view, const Unit& guard, std::span<const Mark> marks,
                              const std::string& skill_id) {
  const bool is_attack = skill_id == basic_attack;
  if (!is_attack && !contains(guard.sheet().skills, skill_id)) return std::nullopt;
  const bool may_move = has_its_move(view, guard) && battle::may_act_after_moving(view, guard);
  const battle::Walks walks(view, guard, may_move ? battle::movement_of(guard) : 0);
  const Appraiser appraiser(view, guard, marks);
  std::optional<Deed> best;
  Merit best_merit;
  for (const Cell cell : walks.stops()) {
    const Pose pose = battle::pose_after(guard, walks.path_to(cell));
    std::optional<Candidate> candidate =
        is_attack ? appraiser.attack_from(pose) : appraiser.skill_from(pose, skill_id);
    if (!candidate || (best && candidate->merit <= best_merit)) continue;
    best_merit = candidate->merit;
    best = {cell, std::move(candidate->order)};
  }
  return best;
}

}  // namespace guandu::ai
