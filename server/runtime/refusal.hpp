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
  storage_unavailable,
  shutting_down,
  replaced,
  unknown_room,
  room_damaged,
  not_invited,
  unknown_invitation,
  unknown_content,
  bad_save_file,
  stale_command,
  not_seated,
  already_seated,
  no_free_seat,
  seated_by_party,
  host_only,
  purse_locked,
  battle_in_progress,
};

// `detail` takes the place of the usual sentence.
v1::Error error_for(Refusal refusal, std::string_view detail = {});

// Empty when all is well.
using MaybeError = std::optional<v1::Error>;

}  // namespace guandu::server
