#include "server/ladder/ladder.hpp"

#include <utility>

#include "server/ladder/glicko.hpp"
#include "server/ladder/pairing.hpp"
#include "server/rooms/openings.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/table/settings.hpp"
#include "server/runtime/news.hpp"

namespace guandu::server {
namespace {

constexpr Milliseconds between_pairings{1000};
constexpr Milliseconds before_rating_again{5000};

}  // namespace

void Ladder::start() {
  services_.stores.queue.clear([](const auto&) {});
  lines_ = {services_.news.listen(news::new_ticket, executor_, [this] { seek_pairs(); }),
            services_.news.listen(news::rating_due, executor_, [this] { rate_results(); })};
  services_.news.ring(news::rating_due);
  if (services_.stores.nodes.is_shared()) services_.news.ring(news::new_ticket);
}

void Ladder::seek_pairs() {
  if (!services_.roster.is_senior()) return;
  seek_again_ = std::exchange(seeking_, true);
  if (seek_again_) return;
  services_.stores.queue.list_waiting(
      resume_on(executor_, weak_from_this(), [this](const auto& seekers) {
        seeking_ = false;
        if (seekers) make_matches(*seekers);
        if (seek_again_) {
          seek_pairs();
        } else if ((!seekers || seekers->size() > 1) && !std::exchange(napping_, true)) {
          // The windows widen meanwhile.
          executor_.after(between_pairings, [weak = weak_from_this()] {
            const auto self = weak.lock();
            if (!self) return;
            self->napping_ = false;
            self->seek_pairs();
          });
        }
      }));
}

void Ladder::make_matches(const std::vector<storage::Seeker>& seekers) {
  for (const auto& [one, other] : pair_up(seekers, services_.clock.now())) make_match(one, other);
}

void Ladder::make_match(const storage::Ticket& one, const storage::Ticket& other) {
  const std::shared_ptr<const Pack> pack = services_.library.current();
  const Scenario* scenario = find_by_id(pack->scenarios, one.scenario_id);
  const auto tell = [&board = services_.news,
                     ids = std::array{one.account_id, other.account_id}](const auto&) {
    for (const std::string& id : ids) {
      board.ring(news::ticket_of(id));
      board.ring(news::games_of(id));
    }
  };
  // The content has changed under them.
  if (scenario == nullptr || !scenario->skirmish) {
    for (const auto* ticket : {&one, &other})
      services_.stores.queue.leave(ticket->account_id, ticket->holder, tell);
    return;
  }

  Skirmish skirmish{scenario->id, ladder_settings(*scenario, one.daily), {}, true};
  std::array<std::uint8_t, 1> coin{};
  services_.entropy.fill(coin);
  const Team first = both_teams.at(coin[0] % 2);
  for (const auto& [ticket, team] :
       {std::pair(&one, first), std::pair(&other, opponent_of(first))}) {
    v1::Account account;
    account.set_id(ticket->account_id);
    seat_person(skirmish.seating, first_seat_of(team), account);
  }
  storage::NewBattle battle = new_skirmish(skirmish, pack, services_);
  battle.invitation = services_.entropy.new_invitation();
  services_.stores.queue.match(one, other, std::move(battle),
                               resume_on(executor_, weak_from_this(), tell));
}

void Ladder::rate_results() {
  services_.stores.ratings.settle(
      rated_after_game, resume_on(executor_, weak_from_this(), [this](const auto& battle_ids) {
        if (battle_ids) {
          for (const std::string& battle_id : *battle_ids) rooms_.wake(battle_id);
          return;
        }
        executor_.after(before_rating_again, [weak = weak_from_this()] {
          if (const auto self = weak.lock()) self->rate_results();
        });
      }));
}

}  // namespace guandu::server
