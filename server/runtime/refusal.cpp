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
    case bad_token: return {"bad_token", "That token is unknown here, or has expired."};
    case bad_name: return {"bad_name", "That name cannot be used."};
    case rate_limited:
      return {"rate_limited", "Too many requests; wait a moment and send it again."};
    case too_many_connections:
      return {"too_many_connections",
              "Too many connections come from your address; close some other tabs or games."};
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
      return {"unknown_content", "This server has no such campaign, skirmish or conquest."};
    case bad_save_file: return {"bad_save_file", "The save file cannot be imported."};
    case bad_scenario: return {"bad_scenario", "The scenario cannot be played."};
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
    case bad_credentials: return {"bad_credentials", "That name and password do not match."};
    case throttled: return {"throttled", "Too many tries; wait a few minutes."};
    case name_taken: return {"name_taken", "Somebody has that name already."};
    case bad_password: return {"bad_password", "A password has 8 to 256 characters."};
    case already_registered: return {"already_registered", "This account has a password already."};
    case not_registered: return {"not_registered", "A guest has no password."};
    case signed_out: return {"signed_out", "This device has been signed out."};
    case unknown_account: return {"unknown_account", "There is no such account."};
    case too_many_rooms:
      return {"too_many_rooms", "You have too many unfinished games; finish or leave one."};
    case bad_settings: return {"bad_settings", "Those settings do not make a game."};
    case kicked: return {"kicked", "The host has removed you from this game."};
    case stood_in_for:
      return {"stood_in_for", "The computer is playing your seat; take it back first."};
    case not_a_skirmish: return {"not_a_skirmish", "That can be done only in a skirmish."};
    case seen_other_side:
      return {"seen_other_side", "You have seen the other side's plans, and cannot join this one."};
    case draw_refused: return {"draw_refused", "The computer plays on."};
    case no_offer: return {"no_offer", "No draw has been offered."};
    case battle_not_over:
      return {"battle_not_over", "Another side's view can be watched once the battle is over."};
    case bad_text: return {"bad_text", "That text cannot be sent."};
    case chat_flood: return {"chat_flood", "You are chatting too fast; wait a moment."};
    case unknown_line: return {"unknown_line", "There is no such line in the chat."};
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
