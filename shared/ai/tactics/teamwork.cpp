#include "shared/ai/tactics/teamwork.hpp"

#include <bit>

namespace guandu::ai {
namespace {

using battle::Unit;

// These bound the search: against each foe, every team of up to four out of the seven keenest.
constexpr std::size_t volunteers_weighed = 7;
constexpr int largest_team = 4;

struct Volunteer {
  const Striker* striker;
  // The worth of the best that it could do instead.
  Worth otherwise;
  const Option* best;
};

struct Plan {
  // Over what its members would do instead, for each of them.
  Worth gain = 0;
  const Unit* opener = nullptr;
  const Option* opening = nullptr;
};

std::vector<Volunteer> volunteers_against(const Unit& foe, std::span<const Striker> strikers,
                                          const Unit* leader) {
  std::vector<Volunteer> volunteers;
  for (const Striker& striker : strikers) {
    const Option* best = find_where(striker.options, &Option::victim, &foe);
    if (best == nullptr) continue;
    const auto other = std::ranges::find_if(
        striker.options, [&](const Option& option) { return option.victim != &foe; });
    const Worth otherwise = other == striker.options.end() ? striker.at_rest : other->worth;
    volunteers.push_back({&striker, std::max(otherwise, striker.at_rest), best});
  }
  std::ranges::stable_sort(volunteers, std::greater{}, [&](const Volunteer& volunteer) {
    return std::pair(volunteer.striker->unit == leader,
                     volunteer.best->worth - volunteer.otherwise);
  });
  if (volunteers.size() > volunteers_weighed) volunteers.resize(volunteers_weighed);
  return volunteers;
}

// Unset unless the team defeats the foe, needs all its members to, and has a cell for each.
std::optional<Plan> plan_for(const Scales& scales, const Unit& foe,
                             std::span<const Volunteer> volunteers, unsigned team,
                             const Unit* leader) {
  std::array<Cell, largest_team> taken{};
  std::size_t size = 0;
  Plan plan;
  int damage = 0;
  int weakest = foe.status.hp;
  Worth chance = 100;
  Worth worst_counter = 0;
  for (std::size_t index = 0; index < volunteers.size(); ++index) {
    if ((team >> index & 1U) == 0) continue;
    const Striker& striker = *volunteers[index].striker;
    const auto option = std::ranges::find_if(striker.options, [&](const Option& one) {
      return one.victim == &foe && !contains(std::span(taken).first(size), one.stop);
    });
    if (option == striker.options.end()) return std::nullopt;
    taken[size++] = option->stop;
    plan.gain += option->worth - volunteers[index].otherwise;
    damage += option->damage;
    weakest = std::min(weakest, option->damage);
    chance = chance * option->hit_percent / 100;
    worst_counter = std::max(worst_counter, option->counter);
    // Those who draw no counter go first, so that the one who would suffer most deals the last
    // blow.
    const bool goes_first =
        leader != nullptr ? striker.unit == leader
                          : plan.opening == nullptr || option->counter < plan.opening->counter;
    if (goes_first) std::tie(plan.opener, plan.opening) = std::pair(striker.unit, &*option);
  }
  if (plan.opener == nullptr || damage < foe.status.hp) return std::nullopt;
  if (size > 1) {
    if (damage - weakest >= foe.status.hp) return std::nullopt;
    plan.gain += ((scales.of_defeat(foe) + worst_counter) * chance / 100) -
                 scales.of_hp(foe, damage - foe.status.hp);
  }
  plan.gain /= static_cast<Worth>(size);
  return plan;
}

Plan best_plan(const Situation& situation, std::span<const Striker> strikers, const Unit* leader) {
  Plan best;
  for (const Unit& foe : situation.view.units()) {
    if (!foe.fielded() || foe.team() == situation.view.side()) continue;
    const std::vector<Volunteer> volunteers = volunteers_against(foe, strikers, leader);
    for (unsigned team = 1; team < 1U << volunteers.size(); ++team) {
      if (std::popcount(team) > largest_team) continue;
      const std::optional<Plan> plan = plan_for(situation.scales, foe, volunteers, team, leader);
      if (plan && plan->gain > best.gain) best = *plan;
    }
  }
  return best;
}

}  // namespace

std::optional<Opening> first_blow(const Situation& situation, std::span<const Striker> strikers,
                                  const Unit* leader) {
  // Without a defeat in sight, the blow that gains most goes first. Cures wait for the counters.
  Plan best;
  for (const Striker& striker : strikers) {
    if (striker.options.empty() || (leader != nullptr && striker.unit != leader)) continue;
    const Option& option = striker.options.front();
    const Worth gain = option.worth - striker.at_rest;
    if (!option.does_harm || gain <= 0) continue;
    // A blow at several foes may bring any of them within a team's reach.
    if (option.victim == nullptr) return Opening{striker.unit, option};
    if (gain > best.gain) best = {gain, striker.unit, &option};
  }
  if (const Plan kill = best_plan(situation, strikers, leader); kill.opener != nullptr) best = kill;
  if (best.opener == nullptr) return std::nullopt;
  return Opening{best.opener, *best.opening};
}

}  // namespace guandu::ai
