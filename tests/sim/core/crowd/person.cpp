#include "tests/sim/core/crowd/person.hpp"

#include "tests/sim/core/crowd/new_games.hpp"

namespace guandu::sim {
namespace {

v1::Hello hello_from(const std::string& name) {
  v1::Hello hello;
  hello.set_guest_name(name);
  return hello;
}

}  // namespace

Person::Person(Scene& scene, const std::string& name)
    : scene_(scene),
      name_(name),
      lobby_(scene, "", hello_from(name),
             [this](const v1::ServerMessage& message) { hear(message); }) {}

void Person::intend(v1::ClientMessage request) {
  if (request.has_join_queue()) {
    wanted_match_ = std::move(request);
  } else {
    intentions_.push_back(std::move(request));
  }
}

bool Person::act() {
  const auto is_its_turn = [&] { return !scene_.now_and_then(4); };
  bool acted = is_its_turn() && act_in_lobby();
  if (lobby_.token().empty()) return acted;
  follow_leads();
  for (Visit& visit : visits_) acted = (is_its_turn() && visit.act()) || acted;
  return acted;
}

bool Person::act_in_lobby() {
  if (!lobby_.is_ready()) return lobby_.keep_up();
  if (!intentions_.empty()) {
    const v1::ClientMessage& request = intentions_.front();
    if (request.has_create_conquest() && !request.create_conquest().settings().skip_peace()) {
      found_conquest_at_war(request.create_conquest(), lobby_.screen().account,
                            scene_.machine.node().services);
    }
    lobby_.ask(request);
    intentions_.pop_front();
  } else if (wanted_match_ && !scene_.is_calm && socket_with_ticket_ != lobby_.sockets_opened()) {
    socket_with_ticket_ = lobby_.sockets_opened();
    lobby_.ask(*wanted_match_);
  } else if (scene_.now_and_then(2 * scene_.plan.small_talk)) {
    look_round_the_lobby();
  } else {
    return false;
  }
  return true;
}

void Person::look_round_the_lobby() {
  Chance& chance = scene_.chance;
  v1::ClientMessage request;
  switch (chance.below(5)) {
    case 0: request.mutable_list_rooms()->set_watch(chance.one_in(2)); break;
    case 1: request.mutable_get_profile(); break;
    case 2:
      request.mutable_leave_queue();
      socket_with_ticket_ = 0;
      break;
    default: request.mutable_list_games()->set_watch(chance.one_in(2));
  }
  lobby_.ask(std::move(request));
}

void Person::follow_leads() {
  std::vector<std::string> leads(own_rooms_.begin(), own_rooms_.end());
  own_rooms_.clear();
  for (const Visit& visit : visits_) {
    for (std::string& room_id : visit.leads()) leads.push_back(std::move(room_id));
  }
  for (const std::string& room_id : leads) {
    if (!known_rooms_.insert(room_id).second) continue;
    // A save's battle goes by the save's invitation.
    if (const TrueBattle* battle = find_by_id(scene_.truth.battles(), room_id)) {
      if (const auto* code = find_by_id(scene_.invitations, battle->record().origin().save_id()))
        scene_.invitations.try_emplace(room_id, *code);
    }
    visit(room_id, true);
  }
  for (const auto& invited : scene_.invitations) {
    if (known_rooms_.insert(invited.first).second) visit(invited.first, !scene_.chance.one_in(5));
  }
}

void Person::visit(const std::string& room_id, bool wants_a_seat) {
  do {
    v1::Hello hello;
    hello.set_token(lobby_.token());
    hello.set_instance(name_ + '-' + std::to_string(visits_.size()));
    visits_.emplace_back(scene_, room_id, std::move(hello), wants_a_seat);
    // On a second device, which races the first.
  } while (scene_.now_and_then(12));
}

void Person::hear(const v1::ServerMessage& message) {
  if (message.has_room()) {
    scene_.invitations[message.room().room_id()] = message.room().invitation();
    own_rooms_.insert(message.room().room_id());
  }
  if (!message.queue().room_id().empty()) {
    own_rooms_.insert(message.queue().room_id());
    socket_with_ticket_ = 0;
    if (!scene_.chance.one_in(4)) wanted_match_.reset();
  }
  for (const v1::Game& game : message.games().games()) own_rooms_.insert(game.room_id());
}

}  // namespace guandu::sim
