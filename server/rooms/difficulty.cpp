#include "server/rooms/difficulty.hpp"

#include "server/runtime/refusal.hpp"

namespace guandu::server {

Result<v1::Difficulty, v1::Error> checked_difficulty(v1::Difficulty difficulty) {
  if (!v1::Difficulty_IsValid(difficulty)) {
    return error_for(Refusal::bad_settings, "The difficulty must be easy, normal or hard.");
  }
  return difficulty == v1::DIFFICULTY_UNSPECIFIED ? v1::DIFFICULTY_NORMAL : difficulty;
}

}  // namespace guandu::server
