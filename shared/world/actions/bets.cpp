#include "shared/world/actions/bets.hpp"

#include <fmt/core.h>

#include "shared/world/events/dispatch.hpp"
#include "shared/world/words.hpp"

namespace guandu::world {
namespace {

// Bets and their candidates together. A save keeps them all, also once they are settled.
constexpr std::size_t max_bet_entries = 9999;

std::string subject_of(const Bet& bet) {
  return bet.picks == 1 ? "the last nation standing"
                        : fmt::format("the last {} nations standing", marked(bet.picks));
}

// The best tickets share the pot by stake. If no ticket names a winner, each gets its stake back.
void work_out_payouts(const World& world, Bet& bet) {
  const auto hits = [&](const Ticket& ticket) {
    return std::ranges::count_if(ticket.nations,
                                 [&](NationId nation) { return world.find(nation) != nullptr; });
  };
  std::int64_t most_hits = 0;
  Wide pot = bet.bonus;
  for (const Ticket& ticket : bet.tickets) {
    most_hits = std::max(most_hits, hits(ticket));
    pot += ticket.stake;
  }
  Wide winning_stakes = 0;
  for (const Ticket& ticket : bet.tickets) {
    if (hits(ticket) == most_hits) winning_stakes += ticket.stake;
  }
  for (Ticket& ticket : bet.tickets) {
    if (most_hits == 0 || winning_stakes == 0) {
      ticket.payout = ticket.stake;
    } else if (hits(ticket) == most_hits) {
      ticket.payout =
          static_cast<int>(std::min<Wide>(max_holding, pot * ticket.stake / winning_stakes));
    }
  }
}

}  // namespace

void open_bet(Draft& draft, int picks, int bonus) {
  World& world = draft.world;
  std::size_t entries = 1 + world.nations.size();
  for (const Bet& earlier : world.bets) entries += 1 + earlier.candidates.size();
  if (entries > max_bet_entries) throw Halt("the save has no room for another bet");
  Bet bet{.id = static_cast<int>(world.bets.size()) + 1,
          .picks = picks,
          .closes = {world.date.year + 2, world.date.month},
          .bonus = std::min(bonus, max_holding)};
  for (const Nation& nation : world.nations) bet.candidates.push_back({nation.id, nation.name});
  draft.log(fmt::format("Bets are open, for two years, on {}.", subject_of(bet)), great_news);
  insert_row(draft,
             {.target = EventTarget::destroy_nation,
              .condition = fmt::format(R"(["RemainNation","<=",{}])", picks),
              .actions = fmt::format(R"([["FinishNationBetting",{}],["DeleteEvent"]])", bet.id)});
  world.bets.push_back(std::move(bet));
}

void finish_bet(Draft& draft, int id) {
  World& world = draft.world;
  Bet* bet = find_where(world.bets, &Bet::id, id);
  if (bet == nullptr || bet->finished) return;
  bet->finished = true;
  std::vector<std::string> winners;
  for (Candidate& candidate : bet->candidates) {
    const Nation* nation = world.find(candidate.nation);
    candidate.won = nation != nullptr;
    if (candidate.won) winners.push_back(marked(*nation));
  }
  work_out_payouts(world, *bet);
  for (const Ticket& ticket : bet->tickets) {
    if (Officer* bettor = world.find(ticket.officer))
      bettor->purse.add(Resource::gold, ticket.payout);
  }
  draft.log(fmt::format("The bet on {} is settled: {}.", subject_of(*bet),
                        winners.empty() ? "none is left" : listed(winners)),
            great_news);
}

}  // namespace guandu::world
