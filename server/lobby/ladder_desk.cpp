#include "server/lobby/ladder_desk.hpp"

#include <utility>

#include "server/runtime/news.hpp"

namespace guandu::server {

MaybeError LadderDesk::join(const v1::JoinQueue& request, std::uint32_t request_id) {
  const Services& services = session_.services();
  const std::shared_ptr<const Pack> pack = services.library.current();
  const Scenario* scenario = find_by_id(pack->scenarios, request.scenario_id());
  if (scenario == nullptr || !scenario->skirmish) return error_for(Refusal::unknown_content);

  close();
  holder_ = services.entropy.new_id();
  const std::string topic = news::ticket_of(session_.account_id());
  services.stores.queue.join(
      {session_.account_id(), holder_, scenario->id, request.daily(), services.clock.now()},
      services.limits.rooms_per_account,
      session_.once_stored(request_id, [this, topic, holder = holder_, request_id](bool joined) {
        if (!joined) {
          session_.refuse(error_for(Refusal::too_many_rooms), request_id);
          return;
        }
        v1::ServerMessage reply;
        reply.mutable_queue()->set_waiting(true);
        session_.send(std::move(reply), request_id);
        Switchboard& board = session_.services().news;
        if (holder == holder_)
          line_ = board.listen(topic, session_.executor(), [this] { look_at_ticket(); });
        // Another device may have lost its place, and this one may have been matched already.
        board.ring(topic);
        board.ring(news::new_ticket);
      }));
  return std::nullopt;
}

void LadderDesk::look_at_ticket() {
  session_.services().stores.queue.read(
      session_.account_id(), holder_,
      session_.once_stored(0, [this, holder = holder_](v1::Queue queue) {
        if (queue.waiting() || holder != holder_) return;
        session_.send(message_of(&v1::ServerMessage::mutable_queue, std::move(queue)), 0);
        close();
      }));
}

void LadderDesk::leave(std::uint32_t request_id) {
  line_.reset();
  session_.services().stores.queue.leave(
      session_.account_id(), std::exchange(holder_, {}),
      session_.answer_in(&v1::ServerMessage::mutable_queue, request_id));
}

void LadderDesk::close() {
  line_.reset();
  if (holder_.empty()) return;
  session_.services().stores.queue.leave(session_.account_id(), std::exchange(holder_, {}),
                                         [](const auto&) {});
}

void LadderDesk::leaderboard(const v1::GetLeaderboard& request, std::uint32_t request_id) {
  session_.services().stores.ratings.leaderboard(
      request.offset(), session_.answer_in(&v1::ServerMessage::mutable_leaderboard, request_id));
}

void LadderDesk::profile(v1::GetProfile request, std::uint32_t request_id) {
  if (request.account_id().empty()) request.set_account_id(session_.account_id());
  const bool own = request.account_id() == session_.account_id();
  session_.services().stores.ratings.profile(
      std::move(request), own,
      session_.answer_in(&v1::ServerMessage::mutable_profile, Refusal::unknown_account,
                         request_id));
}

}  // namespace guandu::server
