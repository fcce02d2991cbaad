#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "guandu/v1/common.pb.h"

namespace guandu::server {

// Why the server says no, where it is not for a rule of the game.
enum class Refusal : std::uint8_t {
  bad_frame,
  unknown_message,
  bad_request,
  not_signed_in,
  bad_token,
  bad_name,
  rate_limited,
  too_many_connections,
  storage_unavailable,
  shutting_down,
  replaced,
  unknown_room,
  room_damaged,
  not_invited,
  unknown_invitation,
  unknown_content,
  bad_save_file,
  bad_scenario,
  stale_command,
  not_seated,
  already_seated,
  no_free_seat,
  seated_by_party,
  host_only,
  purse_locked,
  battle_in_progress,
  bad_credentials,
  throttled,
  name_taken,
  bad_password,
  already_registered,
  not_registered,
  signed_out,
  unknown_account,
  too_many_rooms,
  bad_settings,
  kicked,
  stood_in_for,
  not_a_skirmish,
  seen_other_side,
  draw_refused,
  no_offer,
  battle_not_over,
  bad_text,
  chat_flood,
  unknown_line,
};

// `detail` takes the place of the usual sentence.
v1::Error error_for(Refusal refusal, std::string_view detail = {});

// Empty when all is well.
using MaybeError = std::optional<v1::Error>;

}  // namespace guandu::server
