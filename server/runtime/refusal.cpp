#include "server/runtime/refusal.hpp"

#include "shared/base/rejection.hpp"

namespace guandu::server {
namespace {

Reason reason_of(Refusal refusal) {
  using enum Refusal;
  switch (refusal) {
    case bad_frame: return {"bad_frame", "That frame is not a message of this protocol."};
    case unknown_message:
      return {"unknown_message", "This socket does not know that kind of message."};
    case bad_request: return {"bad_request", "The request is incomplete."};
    case not_signed_in: return {"not_signed_in", "Send Hello first, and wait for Welcome."};
    case bad_token: return {"bad_token", "This server does not know that token."};
    case bad_name: return {"bad_name", "That name cannot be used."};
    case rate_limited:
      return {"rate_limited", "Too many requests; wait a moment and send it again."};
    case storage_unavailable:
      return {"storage_unavailable", "The server cannot save just now; it will try again."};
    case shutting_down: return {"shutting_down", "The server is restarting."};
    case replaced: return {"replaced", "This client has connected again on another socket."};
    case unknown_room: return {"unknown_room", "There is no such game."};
    case room_damaged:
      return {"room_damaged", "This game cannot be loaded; the server's log says why."};
    case not_invited:
      return {"not_invited", "You have no seat in this game, and no invitation to it."};
    case unknown_invitation: return {"unknown_invitation", "That invitation is not known here."};
    case unknown_content:
      return {"unknown_content", "This server has no such campaign or skirmish."};
    case bad_save_file: return {"bad_save_file", "The save file cannot be imported."};
    case stale_command:
      return {"stale_command", "A later command of this client has already been carried out."};
    case not_seated: return {"not_seated", "Only someone with a seat can do that."};
    case already_seated: return {"already_seated", "You already have a seat."};
    case no_free_seat: return {"no_free_seat", "No such seat is free."};
    case seated_by_party:
      return {"seated_by_party",
              "Seats in a campaign battle follow the party; join or leave it in camp."};
    case host_only: return {"host_only", "Only the host can do that."};
    case purse_locked: return {"purse_locked", "The host has locked the purse."};
    case battle_in_progress: return {"battle_in_progress", "The party is in battle."};
  }
  return {};
}

}  // namespace

v1::Error error_for(Refusal refusal, std::string_view detail) {
  const Reason reason = reason_of(refusal);
  v1::Error error;
  error.set_code(std::string(reason.code));
  error.set_message(std::string(detail.empty() ? reason.sentence : detail));
  return error;
}

}  // namespace guandu::server
