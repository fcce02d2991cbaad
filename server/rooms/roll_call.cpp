#include "server/rooms/roll_call.hpp"

#include <set>
#include <string_view>
#include <unordered_set>

#include "server/rooms/seating.hpp"

namespace guandu::server {
namespace {

constexpr std::size_t smallest_crowd = 16;

}  // namespace

void RollCall::take(const Audience& audience, const v1::Seating& seating, Viewer* newcomer,
                    bool recount) {
  std::set<std::string> players;
  std::unordered_set<std::string_view> onlookers;
  for (const auto& viewer : audience.viewers()) {
    const std::string& id = viewer->account.id();
    if (seat_of(seating, id)) {
      players.insert(id);
    } else {
      onlookers.insert(id);
    }
  }
  v1::ServerMessage message;
  v1::Presence& presence = *message.mutable_presence();
  presence.mutable_account_ids()->Add(players.begin(), players.end());
  std::string players_frame = presence.SerializeAsString();
  presence.set_onlookers(static_cast<std::uint32_t>(onlookers.size()));
  std::string frame = frame_of(std::move(message));

  const bool can_wait =
      !recount && audience.viewers().size() >= smallest_crowd && players_frame == players_told_;
  // Newcomers may have been told otherwise than the rest.
  const bool changed = frame != told_ || owes_a_recount_;
  owes_a_recount_ = changed && can_wait;
  if (!changed || can_wait) {
    if (newcomer != nullptr) Audience::tell(*newcomer, frame);
    return;
  }
  for (const auto& viewer : audience.viewers()) Audience::tell(*viewer, frame);
  told_ = std::move(frame);
  players_told_ = std::move(players_frame);
}

}  // namespace guandu::server
