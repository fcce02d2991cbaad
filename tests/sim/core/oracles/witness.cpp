#include "tests/sim/core/oracles/witness.hpp"

#include "tests/sim/core/oracles/seats.hpp"
#include "tests/sim/core/oracles/secrets.hpp"

namespace guandu::sim {
namespace {

// No client here has cause for these.
constexpr std::array<std::string_view, 4> codes_of_a_loss{"bad_token", "unknown_room",
                                                          "room_damaged", "unknown_invitation"};

std::string request_key_in(const v1::ClientMessage& message) {
  return message.create_save().request_key() + message.create_skirmish().request_key() +
         message.create_conquest().request_key() + message.say().key();
}

}  // namespace

void Witness::deliver(Screen& screen, const v1::ClientMessage& message,
                      const std::function<void()>& hand_over) {
  report_.trace([&] { return screen.name() + " > " + message.ShortDebugString(); });
  const std::uint32_t request_id = message.request_id();
  if (std::string key = request_key_in(message); !key.empty())
    screen.request_keys[request_id] = std::move(key);
  if (!message.has_command()) {
    hand_over();
    return;
  }
  report_.count("total: commands sent");
  Receipts& receipts = truth_.receipts();
  receipts.note_sent(screen.instance, message.command());
  screen.deliveries[request_id] = {
      receipts.find(screen.instance, message.command().sequence()).has_value(),
      receipts.last_stored(screen.instance)};

  // Two snapshots cost more than the command does.
  const auto before = chance_.one_in(3) ? peek(screen) : std::nullopt;
  hand_over();
  const auto after = before ? peek(screen) : std::nullopt;
  if (!after || (rooms_may_stir && after->version() != before->version())) return;
  screen.deliveries[request_id].changed_the_room =
      before->SerializeAsString() != after->SerializeAsString();
  judge(screen, request_id);
}

// The answer may come before the command has been handed over in full, or long after.
void Witness::judge(Screen& screen, std::uint32_t request_id) {
  const Delivery& delivery = screen.deliveries.at(request_id);
  if (!delivery.changed_the_room || delivery.should_change_nothing != true) return;
  if (!delivery.is_repeat) report_.count("checked: rejection against the live room");
  if (!*delivery.changed_the_room) return;
  report_.fail(delivery.is_repeat ? Promise::exactly_once : Promise::server_decides,
               "request {} of {} was {}, but changed the room", request_id, screen.name(),
               delivery.is_repeat ? "a repeat" : "refused");
}

void Witness::watch(Screen& screen, const std::string& bytes, const v1::ServerFrame& frame) {
  report_.digest(bytes);
  report_.count("total: frames");
  if (MarkedEntropy::shows_a_seed(bytes))
    report_.fail(Promise::secrets, "{} was sent a seed", screen.name());
  try {
    for (const v1::ServerMessage& message : frame.messages()) {
      report_.trace([&] { return screen.name() + " < " + message.ShortDebugString(); });
      read(screen, message);
    }
    if (screen.view.version() != 0) views_.check_viewpoint(screen);
  } catch (const std::exception& error) {
    report_.fail(Promise::no_errors, "a frame for {} makes no sense: {}", screen.name(),
                 error.what());
  }
}

void Witness::read(Screen& screen, const v1::ServerMessage& message) {
  using Kind = v1::ServerMessage;
  const std::uint32_t id = message.request_id();
  switch (message.kind_case()) {
    case Kind::kWelcome: read_welcome(screen, message.welcome()); break;
    case Kind::kSnapshot: views_.take_snapshot(screen, message.snapshot()); break;
    case Kind::kDiff: views_.take_diff(screen, message.diff()); break;
    case Kind::kReplay: views_.take_replay(screen, message.replay()); break;
    case Kind::kResult: read_result(screen, message.result(), id); break;
    case Kind::kChat: read_chat(screen, message.chat()); break;
    case Kind::kError: read_error(screen, message.error()); break;
    case Kind::kRoom: read_room(screen, message.room().room_id(), id); break;
    case Kind::kQueue:
      if (!message.queue().room_id().empty()) read_room(screen, message.queue().room_id(), 0);
      break;
    case Kind::kGames:
      for (const v1::Game& game : message.games().games()) read_room(screen, game.room_id(), 0);
      break;
    case Kind::kListings:
      for (const v1::Listing& room : message.listings().rooms())
        read_room(screen, room.room_id(), 0);
      break;
    case Kind::kDone:
      if (screen.request_keys.contains(id) &&
          !truth_.has_row("SELECT 1 FROM chat WHERE request_key = ?", screen.request_keys[id]))
        report_.fail(Promise::on_disk, "{} was told that a lost line is stored", screen.name());
      break;
    default:
      if (const std::string leak = leak_in_answer(message, screen.view.battle()); !leak.empty())
        report_.fail(Promise::secrets, "{} was told of {}", screen.name(), leak);
  }
}

void Witness::read_welcome(Screen& screen, const v1::Welcome& welcome) {
  screen.account = welcome.account();
  if (screen.room_id.empty()) {
    if (!truth_.has_row("SELECT 1 FROM token WHERE account_id = ?", screen.account.id()))
      report_.fail(Promise::on_disk, "{} is not a stored account", screen.account.name());
    return;
  }
  const TrueBattle* battle = find_by_id(truth_.battles(), screen.room_id);
  if (battle != nullptr && battle->state().pack != machine_.node().library.current())
    report_.count("battle: under older content");
  // The room that is sending this is loaded, so the answer comes at once.
  const auto found = std::make_shared<std::weak_ptr<server::Room>>();
  machine_.node().rooms.host_of(screen.room_id).find(screen.room_id, [found](const auto& room) {
    if (room) *found = *room;
  });
  screen.live_room = *found;
}

void Witness::read_result(Screen& screen, const v1::CommandResult& result,
                          std::uint32_t request_id) {
  Delivery& delivery = screen.deliveries.at(request_id);
  const Receipts& receipts = truth_.receipts();
  const auto breach = [&](Promise promise, std::string_view what) {
    report_.fail(promise, "command {} of {} {}", result.sequence(), screen.name(), what);
  };
  if (delivery.should_change_nothing) breach(Promise::exactly_once, "was answered twice");
  if (delivery.is_repeat) report_.count("checked: repeat of a stored command");
  if (result.has_error()) {
    read_error(screen, result.error());
    const bool is_outdated = result.sequence() < receipts.last_stored(screen.instance);
    const bool said_to_be = result.error().code() == "stale_command";
    if (said_to_be && !is_outdated) breach(Promise::exactly_once, "is not stale");
    if (!said_to_be && result.sequence() <= delivery.last_stored)
      breach(Promise::exactly_once, "was weighed again: " + result.error().code());
  } else if (const auto stored = receipts.find(screen.instance, result.sequence()); !stored) {
    breach(Promise::on_disk, "was acknowledged with no receipt on disk");
  } else if (stored != result.version()) {
    breach(Promise::exactly_once, "has had two results");
  }
  delivery.should_change_nothing = result.has_error() || delivery.is_repeat;
  judge(screen, request_id);
}

void Witness::read_chat(Screen& screen, const v1::Chat& chat) {
  for (const v1::ChatLine& line : chat.lines()) {
    report_.count("checked: chat line");
    if (!truth_.has_row("SELECT 1 FROM chat WHERE id = ?", line.id()))
      report_.fail(Promise::on_disk, "{} read a line that is not stored", screen.name());
    if (!screen.chat_lines.insert(line.text()).second)
      report_.fail(Promise::exactly_once, "{} read `{}` twice", screen.name(), line.text());
    if (line.team() && line.side() != team_held_by(screen.seating(), screen.account.id()))
      report_.fail(Promise::secrets, "{} read another side's chat", screen.name());
  }
}

void Witness::read_room(const Screen& screen, const std::string& room_id,
                        std::uint32_t request_id) {
  if (!truth_.has_room(room_id))
    report_.fail(Promise::on_disk, "{} was told of the unstored room {}", screen.name(), room_id);
  const auto key = screen.request_keys.find(request_id);
  if (key == screen.request_keys.end()) return;
  if (rooms_by_key_.try_emplace(key->second, room_id).first->second != room_id)
    report_.fail(Promise::exactly_once, "the request {} made two rooms", key->second);
}

void Witness::read_error(const Screen& screen, const v1::Error& error) {
  report_.count("rejected: " + error.code());
  const bool is_code = !error.code().empty() && std::ranges::all_of(error.code(), [](char letter) {
    return letter == '_' || (letter >= 'a' && letter <= 'z');
  });
  if (!is_code || error.message().find(' ') == std::string::npos ||
      !error.message().ends_with('.')) {
    report_.fail(Promise::server_decides, "{} was refused without a code and a sentence: {}",
                 screen.name(), error.ShortDebugString());
  }
  if (contains(codes_of_a_loss, error.code()))
    report_.fail(Promise::on_disk, "{} was told: {}", screen.name(), error.message());
}

}  // namespace guandu::sim
