#include "tests/faults/crowd/crowd.hpp"

#include <boost/asio/io_context.hpp>
#include <fmt/core.h>

#include <algorithm>

#include "tests/process/harness/client.hpp"
#include "tests/process/harness/loop.hpp"

namespace guandu::test {
namespace {

Person person_of(const Guest& guest) {
  return {guest.welcome.account().id(), guest.welcome.token()};
}

}  // namespace

Crowd::Crowd(Server& server, int seed, int size, const std::string& url)
    : server_(server),
      company_{.url = url.empty() ? relay_.emplace(server).url() : url,
               .dice = std::mt19937(seed),
               .lead_on = [this](const Person& person, const std::string& room_id) {
                 witnesses_.emplace_back(company_, person, room_id, "");
               }} {
  const auto found = [&](const std::string& kind, const std::string& what, int players) {
    Guest host(server);
    const v1::RoomFound room = host.lobby.ask(kind + " { request_key: 'k' " + what + " }").room();
    witnesses_.emplace_back(company_, person_of(host), room.room_id(), "");
    if (players == 1) return;
    const Person guest = person_of(Guest(server));
    witnesses_.emplace_back(company_, guest, room.room_id(), room.invitation());
  };
  for (int made = 0; made < 2 * size; ++made) {
    found("create_skirmish", "scenario_id: 'guandu_plain'", 2);
    found("create_skirmish", "scenario_id: 'night_raid'", 2);
    found("create_save", "campaign_id: 'cao_cao_campaign'", 1);
  }
  for (int made = 0; made < size; ++made) found("create_conquest", "world_id: 'coalition_190'", 1);
  await_return();
}

void Crowd::play_until(const std::string& what, const std::function<bool()>& condition) const {
  await(what, [&] { return !complaints().empty() || condition(); });
}

void Crowd::play(int commands) const {
  const int goal = company_.acknowledged + commands;
  play_until("play to go on", [&] { return company_.acknowledged >= goal; });
}

void Crowd::play_for(std::chrono::microseconds time) {
  loop().restart();
  loop().run_for(time);
}

void Crowd::await_return(int percent) const {
  play_until("the players to return", [&] {
    const auto present = std::ranges::count_if(witnesses_, &Witness::is_connected);
    const auto gone = std::ranges::count_if(witnesses_, &Witness::has_left);
    return 100 * present >= percent * (std::ssize(witnesses_) - gone);
  });
}

void Crowd::await_cut_off() const {
  play_until("the sockets to end",
             [&] { return std::ranges::none_of(witnesses_, &Witness::is_connected); });
}

void Crowd::call_the_roll() {
  for (Witness& witness : witnesses_) witness.speak_up();
  play_until("every room to answer",
             [&] { return std::ranges::none_of(witnesses_, &Witness::awaits_an_echo); });
}

void Crowd::rest() {
  company_.playing = false;
  await_return();
  play_until("the last answers",
             [&] { return std::ranges::none_of(witnesses_, &Witness::is_waiting); });
}

void Crowd::audit() {
  server_.verified_commands();
  storage::Archive archive(server_.database());
  for (const Witness& witness : witnesses_) {
    try {
      witness.audit(archive);
    } catch (const std::runtime_error& error) {
      company_.complaints.push_back(std::string("a game is lost: ") + error.what());
    }
  }
}

void Crowd::report() const {
  storage::Archive archive(server_.database());
  fmt::print("{} commands acknowledged, {} of them after a resend; {} views compared; {} battles\n",
             company_.acknowledged, company_.resent, company_.views_compared,
             archive.battle_ids().size());
}

}  // namespace guandu::test
