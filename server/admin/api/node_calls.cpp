#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "server/admin/api/census.hpp"
#include "server/admin/api/handlers.hpp"
#include "server/admin/await.hpp"

namespace guandu::admin {
namespace {

constexpr int seconds_for_a_census = 5;
constexpr std::chrono::milliseconds between_counts{20};
constexpr std::size_t most_nodes = 1000;

Json own_rooms(const Context& context) {
  const std::string node = context.services->roster.own_name();
  Json shown = Json::array();
  for (const auto& host : context.rooms->hosts()) {
    const auto rooms = await<std::vector<server::RoomSummary>>([&](const auto& done) {
      host->executor().post([&host, done] { done(host->summaries()); });
    });
    for (const server::RoomSummary& room : rooms) {
      shown.push_back({{"id", room.id},
                       {"kind", room.kind},
                       {"title", room.title},
                       {"stage", room.stage},
                       {"players", fmt::format("{}", fmt::join(room.players, ", "))},
                       {"connections", room.connections},
                       {"node", node}});
    }
  }
  return shown;
}

// The oldest.
Json own_connections(const Context& context, std::size_t most) {
  const std::string node = context.services->roster.own_name();
  Json shown = Json::array();
  for (const server::Attendance::Entry& entry : context.services->attendance.list()) {
    if (shown.size() == most) break;
    shown.push_back({{"account_id", entry.account_id},
                     {"name", entry.name},
                     {"address", entry.address},
                     {"room_id", entry.room_id},
                     {"since_unix_ms", entry.since.count()},
                     {"node", node}});
  }
  return shown;
}

// `what` is {"rooms": true} or {"connections": MOST}.
Json own_part(const Context& context, const Json& what) {
  return what.contains("rooms")
             ? own_rooms(context)
             : own_connections(context, what.value("connections", std::size_t{}));
}

struct Census {
  std::vector<Json> entries;
  std::vector<std::string> silent_nodes;
};

// By `key`.
Census take_census(const Call& call, Json what, const char* key) {
  Census census{own_part(call.context, what).get<std::vector<Json>>()};
  if (const storage::NodeStore& nodes = call.services().stores.nodes; nodes.is_shared()) {
    const std::string asker = call.services().roster.own_name();
    what["asker"] = asker;
    what["id"] = call.services().entropy.new_id();
    const std::string question = what.dump();
    await_store([&](const auto& done) { nodes.ask_census(question, done); });
    storage::CensusAnswers answers;
    for (const auto late = call.deadline(seconds_for_a_census); !late();) {
      answers = await_store<storage::CensusAnswers>(
          [&](const auto& done) { nodes.read_census(question, done); });
      answers.erase(asker);
      if (std::ranges::none_of(answers, [](const auto& one) { return one.second.empty(); })) break;
      std::this_thread::sleep_for(between_counts);
    }
    nodes.close_census(question, [](const auto&) {});
    for (const auto& [node, answer] : answers) {
      if (answer.empty()) {
        census.silent_nodes.push_back(node);
      } else {
        for (Json& entry : Json::parse(answer)) census.entries.push_back(std::move(entry));
      }
    }
  }
  std::ranges::stable_sort(census.entries, [key](const Json& one, const Json& other) {
    return one.at(key) < other.at(key);
  });
  return census;
}

}  // namespace

void answer_census(const Context& context, const std::string& question) {
  const Json what = Json::parse(question);
  if (what.at("asker") == context.services->roster.own_name()) return;
  context.services->stores.nodes.answer_census(question, text_of(own_part(context, what)),
                                               [](const auto&) {});
}

Json list_rooms(const Call& call) {
  const Census census = take_census(call, {{"rooms", true}}, "id");
  return {{"rooms", census.entries}, {"silent_nodes", census.silent_nodes}};
}

Json list_connections(const Call& call) {
  const std::size_t first = call.whole("offset");
  const std::size_t end = first + call.whole("limit", 50);
  const Census census = take_census(call, {{"connections", end + 1}}, "since_unix_ms");
  Json shown = Json::array();
  for (std::size_t index = first; index < std::min(end, census.entries.size()); ++index)
    shown.push_back(census.entries[index]);
  return {{"connections", shown},
          {"more", end < census.entries.size()},
          {"silent_nodes", census.silent_nodes}};
}

Json list_nodes(const Call& call) {
  return {{"nodes", objects_of(call.inquiry().ask(storage::Question::nodes, {}, most_nodes))}};
}

Json drain_node(const Call& call) {
  if (!await_store<bool>([&](const auto& done) {
        call.services().stores.nodes.drain(call.text("node"), call.audit_entry("node"), done);
      }))
    throw not_found("node");
  return done_answer();
}

}  // namespace guandu::admin
