#include "shared/ai/guard/pickers.hpp"

#include <numeric>

#include "shared/ai/guard/conduct.hpp"
#include "shared/battle/senses/hearing.hpp"

namespace guandu::ai {
namespace {

using battle::Unit;
using battle::View;

constexpr int usual_shout_radius = 6;

Picker pickers_of(const View& view, const Unit& guard) {
  const std::optional<Conduct>& conduct = conduct_of(view, guard);
  Picker group = conduct ? conduct->picker : Picker{};
  if (!group.pickers.empty()) return group;
  group.pickers.push_back({basic_attack});
  for (const std::string& skill_id : guard.sheet().skills) group.pickers.push_back({skill_id});
  return group;
}

// Groups are numbered depth first, from 0 for the outermost.
std::uint32_t groups_in(const Picker& picker) {
  std::uint32_t count = picker.skill_id.empty() ? 1 : 0;
  for (const Picker& inner : picker.pickers) count += groups_in(inner);
  return count;
}

class Chooser {
 public:
  Chooser(const View& view, const Unit& guard, std::span<const Mark> marks, std::uint32_t groups)
      : view_(view), guard_(guard), marks_(marks), last_picks_(guard.mind.duty.last_picks) {
    last_picks_.resize(groups);
  }

  std::optional<Pick> choose_in(const Picker& group, std::uint32_t number) const {
    for (const std::uint32_t index : order_of_trial(group, number)) {
      std::uint32_t inner_number = number + 1;
      for (std::uint32_t before = 0; before < index; ++before) {
        inner_number += groups_in(group.pickers[before]);
      }
      const Picker& picker = group.pickers[index];
      std::optional<Pick> pick =
          picker.skill_id.empty() ? choose_in(picker, inner_number) : try_skill(picker);
      if (!pick) continue;
      pick->last_picks[number] = index + 1;
      return pick;
    }
    return std::nullopt;
  }

 private:
  // The first usable of a shuffled list is uniform among the usable, and stays first when a move
  // has made others unusable.
  std::vector<std::uint32_t> order_of_trial(const Picker& group, std::uint32_t number) const {
    std::vector<std::uint32_t> order(group.pickers.size());
    std::iota(order.begin(), order.end(), 0U);
    if (group.mode == PickMode::priority || order.empty()) return order;
    if (group.mode == PickMode::sequence || view_.rules().no_random) {
      std::ranges::rotate(order,
                          order.begin() + static_cast<int>(last_picks_[number] % order.size()));
      return order;
    }
    for (auto left = static_cast<std::uint32_t>(order.size()); left > 1; --left) {
      const int drawn = view_.whim_of(guard_, (number << 16U) | left, static_cast<int>(left));
      std::swap(order[left - 1], order[drawn]);
    }
    return order;
  }

  std::optional<Pick> try_skill(const Picker& picker) const {
    if (!criterion_holds(picker)) return std::nullopt;
    std::optional<Deed> deed = best_deed(view_, guard_, marks_, picker.skill_id);
    if (!deed) return std::nullopt;
    return Pick{std::move(*deed), last_picks_};
  }

  bool criterion_holds(const Picker& picker) const {
    switch (picker.when) {
      case Criterion::always: return true;
      case Criterion::foe_seen: return !marks_.empty();
      case Criterion::ally_unaware: return has_unaware_ally(picker.skill_id);
    }
    return false;
  }

  bool has_unaware_ally(const std::string& skill_id) const {
    const Skill* skill = find_by_id(view_.defs().skills, skill_id);
    const bool shouts = skill != nullptr && skill->kind == SkillKind::shout;
    const int reach = guard_.sheet().move + (shouts ? skill->size : usual_shout_radius);
    // From where it set off, or the move that a picker calls for could undo the choice.
    const bool has_arrived = guard_.status.moved && guard_.status.stride == 0;
    const Cell from =
        has_arrived ? guard_.mind.duty.set_off_from.value_or(guard_.position()) : guard_.position();
    return std::ranges::any_of(view_.units(), [&](const Unit& ally) {
      return ally.fielded() && ally.team() == guard_.team() &&
             distance(from, ally.position()) <= reach &&
             battle::has_news_for(guard_, ally, battle::Awareness::may_have_heard);
    });
  }

  const View& view_;
  const Unit& guard_;
  std::span<const Mark> marks_;
  std::vector<std::uint32_t> last_picks_;
};

}  // namespace

std::optional<Pick> choose_pick(const View& view, const Unit& guard, std::span<const Mark> marks) {
  const Picker group = pickers_of(view, guard);
  return Chooser(view, guard, marks, groups_in(group)).choose_in(group, 0);
}

}  // namespace guandu::ai
