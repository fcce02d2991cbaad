#include "tests/fuzz/server/scene.hpp"

#include "server/net/decoding.hpp"
#include "tests/fuzz/kit/target.hpp"
#include "tests/server/rig/rivals.hpp"
#include "tests/support/same.hpp"

namespace guandu::fuzz {
namespace {

// Apart from those that the rig's clients use.
constexpr std::uint32_t fuzzed_request = 1'000'000;

const v1::Error& error_in(const v1::ServerMessage& message) {
  return message.has_result() ? message.result().error() : message.error();
}

void check_error(const v1::ServerMessage& message) {
  const v1::Error& error = error_in(message);
  require(error.code().empty() == error.message().empty(), "an error has a code and a sentence");
  require(error.code() != "storage_unavailable" && error.code() != "room_damaged",
          "no input drops a room or fails a commit", error.message());
}

bool goes_unanswered(const v1::ClientMessage& message) {
  return message.has_scenario_part() ||
         (message.has_import_save() && !message.import_save().last());
}

}  // namespace

const pack::Files& scene_files() {
  static const pack::Files files = test::isle_files();
  return files;
}

Scene::Scene(test::Rig& rig, std::string_view name) : rig_(rig) {
  const std::string skirmish = "create_skirmish { request_key: 'scene' scenario_id: ";
  if (name == "duel") {
    open(skirmish + "'guandu_plain' settings { bank { seconds: 60 } grace_seconds: 10 } }", true);
    begin_battle();
  } else if (name == "fog") {
    open(skirmish + "'night_raid' settings { seconds_per_turn: 30 } }", true);
    begin_battle();
  } else if (name == "stealth") {
    open("create_save { request_key: 'scene' campaign_id: 'infiltration' }", false);
    march();
  } else if (name == "camp" || name == "field") {
    open("create_save { request_key: 'scene' campaign_id: '" +
             host_.welcome().catalog().campaigns(0).id() + "' }",
         true);
    if (name == "field") march();
  } else if (name == "realm" || name == "war") {
    open(std::string("create_conquest { request_key: 'scene' world_id: 'isle' settings { ") +
             (name == "war" ? "skip_peace: true" : "minutes_per_month: 1") + " } }",
         true);
    for (const int side : {host_in_room, guest_in_room}) {
      clients_[side]->catch_up();
      require(clients_[side]
                  ->command("conquest { lead { nation_id: " + std::to_string(side + 1) + " } }")
                  .empty(),
              "a scene can be set");
    }
  } else {
    open(skirmish + "'guandu_plain' settings { listed: true seats_per_side: 2 } }", true);
  }
  rig_.settle();
}

void Scene::open(const std::string& request, bool with_guest) {
  const v1::ServerMessage answer = host_.ask(request);
  require(answer.has_room(), "a scene can be set", answer.error().message());
  room_ = answer.room();
  clients_.push_back(host_.enter(room_.room_id()));
  clients_.push_back(with_guest ? guest_.sit_down(room_)
                                : guest_.enter(room_.room_id(), room_.invitation()));
  clients_.push_back(onlooker_.enter(room_.room_id(), room_.invitation()));
}

void Scene::begin_battle() {
  for (const int side : {host_in_room, guest_in_room}) {
    clients_[side]->catch_up();
    require(clients_[side]->command("battle { end_phase {} }").empty(), "a scene can be set");
  }
}

void Scene::march() {
  test::Client& camp = *clients_[host_in_room];
  camp.catch_up();
  require(camp.command("save { start_battle { scenario_id: '" +
                       camp.save().briefing().scenario_id() + "' } }")
              .empty(),
          "a scene can be set");
  const std::string battle_id = camp.save().status().battle_id();
  clients_.clear();
  for (test::Guest* person : {&host_, &guest_, &onlooker_}) {
    clients_.push_back(person->device_for(battle_id, room_.invitation()));
    // Whoever has no seat may be turned away.
    clients_.back()->connect();
  }
}

void Scene::fill_in(google::protobuf::Message& message) const {
  using Field = google::protobuf::FieldDescriptor;
  const auto& access = *message.GetReflection();
  std::vector<const Field*> fields;
  access.ListFields(message, &fields);
  for (const Field* field : fields) {
    if (field->is_repeated()) continue;
    if (field->type() == Field::TYPE_MESSAGE) fill_in(*access.MutableMessage(&message, field));
    if (field->type() != Field::TYPE_STRING) continue;
    const auto found = std::ranges::find(placeholders, access.GetString(message, field));
    if (found == placeholders.end()) continue;
    const v1::Chat chat = clients_.front()->latest(v1::ServerMessage::kChat).chat();
    const std::array<std::string, placeholders.size()> values{
        host_.hello().token(), host_.account().id(),
        guest_.account().id(), room_id(),
        room_.invitation(),    chat.lines().empty() ? "" : chat.lines(0).id()};
    access.SetString(&message, field, values.at(found - placeholders.begin()));
  }
}

// Null if it has no socket, and cannot get one.
test::Client* Scene::client_for(int digit) {
  if (digit > guest_in_lobby) return nullptr;
  const std::array<test::Guest*, 5> people{&host_, &guest_, &onlooker_, &host_, &guest_};
  test::Client* client = digit >= host_in_lobby ? people.at(digit) : clients_.at(digit).get();
  // A room that is loaded again looks its players' names up, and shows them under the same version.
  if (digit < host_in_lobby && names_changed_ && !client->link().is_open()) {
    clients_[digit] = people.at(digit)->device_for(room_id(), room_.invitation());
    client = clients_[digit].get();
    client->connect();
  }
  if (!client->link().is_open() && !client->connect().empty()) return nullptr;
  rig_.settle();
  return client->link().is_open() ? client : nullptr;
}

bool Scene::send(test::Client& client, v1::ClientMessage message) {
  // With a decision of its own, a command goes as it is.
  if (message.has_command() && message.command().decision() == 0)
    message = client.prepare(message.command());
  message.set_request_id(fuzzed_request);
  names_changed_ = names_changed_ || message.has_rename_account() ||
                   message.has_register_account() || message.has_delete_account();
  const std::size_t seen = client.received().size();
  const std::uint32_t version = client.view().version();
  client.link().to_server(message);
  rig_.settle();

  const auto news = std::span(client.received()).subspan(seen);
  std::ranges::for_each(news, check_error);
  const auto answer = std::ranges::find(news, fuzzed_request, &v1::ServerMessage::request_id);
  if (answer == news.end()) {
    require(goes_unanswered(message) || !client.link().is_open(), "a request is answered",
            message.ShortDebugString());
    return false;
  }
  const bool granted = error_in(*answer).code().empty();
  require(granted || client.view().version() == version, "a refusal changes nothing",
          message.ShortDebugString());
  return granted;
}

void Scene::send_as_stranger(const v1::ClientMessage& message, bool to_room) {
  const auto link = rig_.connect(to_room ? std::optional(room_id()) : std::nullopt);
  std::vector<v1::ServerMessage> heard;
  link->on_message = [&](const v1::ServerMessage& one) { heard.push_back(one); };
  link->to_server(message);
  rig_.settle();
  link->on_message = nullptr;
  link->cut();
  rig_.settle();
  require(!heard.empty(), "a first message is answered", message.ShortDebugString());
  std::ranges::for_each(heard, check_error);
  require(message.has_hello() || (heard.size() == 1 && heard.front().has_error()),
          "nothing is told before Hello");
}

bool Scene::take(const Step& step) {
  if (step.kind == Step::Kind::wait) {
    rig_.pass(std::chrono::seconds(1 << (2 * step.digit)));
    return false;
  }
  if (step.kind == Step::Kind::restart) {
    rig_.crash();
    rig_.settle();
    return false;
  }
  v1::ClientMessage message;
  const bool readable =
      net::decode(step.bytes, step.kind == Step::Kind::json, message) == net::Decoded::message;
  test::Client* client = client_for(step.digit);
  if (readable) fill_in(message);
  if (client == nullptr) {
    if (readable) send_as_stranger(message, step.digit % 2 == 0);
    return false;
  }
  if (readable) return send(*client, std::move(message));
  client->link().endpoint->on_garbage();
  rig_.settle();
  require(client->link().closed_with == server::Closing::bad_frame, "garbage closes its socket");
  return false;
}

void Scene::check_views() {
  for (const int digit : {host_in_room, guest_in_room, onlooker}) {
    const test::Client* client = client_for(digit);
    if (client == nullptr) continue;
    std::ranges::for_each(client->received(), check_error);
    v1::Hello hello = client->hello();
    hello.set_instance("second-device");
    test::Client second(rig_, room_id(), hello);
    // Whoever has left a seat, or been blocked, may stay but not come back.
    if (!second.connect().empty()) continue;
    rig_.settle();
    const auto equal = test::same(second.view(), client->view());
    require(equal, "a snapshot plus its diffs equals a fresh snapshot", equal.message());
  }
}

}  // namespace guandu::fuzz
