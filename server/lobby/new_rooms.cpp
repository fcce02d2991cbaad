#include "server/lobby/new_rooms.hpp"

#include <fmt/core.h>

#include "server/runtime/news.hpp"
#include "server/runtime/text.hpp"

namespace guandu::server {

Result<storage::Founding, v1::Error> founding_for(const Session& session,
                                                  const std::string& request_key,
                                                  std::string room_id) {
  if (!is_plain_key(request_key)) {
    return error_for(Refusal::bad_request, "A request key is 1 to 64 letters, digits, `-` or `_`.");
  }
  const Services& services = session.services();
  return storage::Founding{session.account_id(), request_key, std::move(room_id),
                           services.entropy.new_invitation(), services.limits.rooms_per_account};
}

storage::Done<storage::Founded> once_founded(Session& session, bool listed,
                                             std::uint32_t request_id) {
  return [&board = session.services().news, id = session.account_id(), listed,
          answer = session.answer_in(&v1::ServerMessage::mutable_room, Refusal::too_many_rooms,
                                     request_id)](auto room) mutable {
    answer(std::move(room));
    board.ring(news::games_of(id));
    if (listed) board.ring(news::listed_rooms);
  };
}

v1::Error error_listing(Refusal refusal, std::vector<pack::Problem> problems) {
  constexpr std::size_t problems_shown = 20;
  std::erase_if(problems, [](const pack::Problem& problem) {
    return problem.severity != pack::Severity::error;
  });
  std::string message = error_for(refusal).message();
  for (std::size_t index = 0; index < std::min(problems.size(), problems_shown); ++index) {
    message += '\n' + pack::describe(problems[index]);
  }
  if (problems.size() > problems_shown) {
    message += fmt::format("\nand {} more", problems.size() - problems_shown);
  }
  return error_for(refusal, message);
}

}  // namespace guandu::server
