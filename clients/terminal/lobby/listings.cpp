#include "clients/terminal/lobby/listings.hpp"

#include <fmt/core.h>

#include <utility>

#include "clients/terminal/words.hpp"

namespace guandu::terminal {
namespace {

void add_players(Prose& prose, const google::protobuf::RepeatedPtrField<v1::Seat>& seats) {
  for (const v1::Seat& seat : seats) {
    prose.push_back({side_name(seat.team()) + ": " + seat_name(seat)});
  }
}

std::string progress_text(const v1::Game& game) {
  if (game.kind() == v1::ROOM_KIND_SAVE) return "Campaign, " + date_text(game.date());
  if (game.kind() == v1::ROOM_KIND_CONQUEST) return "Conquest, played in the web client";
  return game.turn() == 0 ? "Skirmish, not begun" : fmt::format("Skirmish, turn {}", game.turn());
}

}  // namespace

Entry game_entry(const v1::Game& game, std::function<void()> open) {
  Prose detail{{game.title(), style::strong}, {progress_text(game)}};
  add_players(detail, game.seats());
  return {.label = game.title(),
          .action = std::move(open),
          .note = game.finished() ? "over" : (game.your_turn() ? "your turn" : ""),
          .detail = detail,
          .id = game.room_id()};
}

Entry listing_entry(const v1::Listing& listing, std::function<void()> open) {
  Prose detail{{listing.title(), style::strong}, {settings_text(listing.settings())}};
  add_players(detail, listing.seats());
  return {.label = listing.title(),
          .action = std::move(open),
          .note = fmt::format("{} free", listing.free_seats()),
          .detail = detail,
          .id = "listed " + listing.room_id()};
}

}  // namespace guandu::terminal
