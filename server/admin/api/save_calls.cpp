#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <sstream>

#include "server/admin/api/handlers.hpp"
#include "server/admin/api/save_access.hpp"
#include "server/admin/await.hpp"
#include "server/lobby/founding.hpp"
#include "server/runtime/news.hpp"
#include "server/runtime/text.hpp"
#include "shared/base/number.hpp"
#include "shared/pack/save_file.hpp"

namespace guandu::admin {
namespace {

constexpr std::size_t most_parts_of_a_save = 10'000;
constexpr std::size_t most_battles_shown = 100;
constexpr std::size_t longest_flag_text = 200;
// Well below what a save can be loaded with, since its story will set more.
constexpr std::size_t most_flags_by_hand = 1000;

void check_day(const Call& call, const char* name) {
  const std::string text = call.text(name);
  const auto part = [&](std::size_t start, std::size_t length) {
    return whole_number_in(text.substr(start, length)).value_or(0);
  };
  const bool is_day = text.size() == 10 && text[4] == '-' && text[7] == '-' && part(0, 4) > 0 &&
                      (std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2)).ok();
  if (call.has(name) && !is_day)
    throw bad_request(fmt::format("`{}` must be a day, as YYYY-MM-DD.", name));
}

storage::Value flag_value_spelt(const std::string& text) {
  if (text == "true" || text == "false") return std::int64_t{text == "true"};
  if (const auto number = whole_number_in(text)) return std::int64_t{*number};
  return text;
}

// Unset for a flag to be unset.
ById<std::optional<FlagValue>> flag_changes(const Call& call) {
  const Json given = call.has("flags") ? json_argument(call, "flags") : Json::object();
  if (!given.is_object()) throw bad_request("`flags` must be an object.");
  ById<std::optional<FlagValue>> changes;
  for (const auto& [name, value] : given.items()) {
    if (!is_flag_name(name)) throw bad_request("A flag's name is letters, digits and `_`.");
    std::optional<FlagValue>& change = changes[name];
    if (value.is_boolean()) {
      change = value.get<bool>();
    } else if (value.is_string() && value.get<std::string>().size() <= longest_flag_text &&
               server::printable(value.get<std::string>()) == value.get<std::string>()) {
      change = value.get<std::string>();
    } else if (const auto number = whole_number_in(value.dump())) {
      change = *number;
    } else if (!value.is_null()) {
      throw bad_request(fmt::format(
          "The flag `{}` must be true, false, a whole number, a short line of text or null.",
          name));
    }
  }
  return changes;
}

// Whose lists of games have to be read again if the save changes.
std::vector<std::string> party_topics(const Call& call) {
  std::vector<std::string> topics;
  for (const Json& player : objects_of(call.inquiry().ask(
           storage::Question::players, call.sql_arguments(), most_parts_of_a_save))) {
    topics.push_back(server::news::games_of(player.at("account_id")));
  }
  return topics;
}

}  // namespace

Json list_saves(const Call& call) {
  storage::Arguments arguments = call.sql_arguments();
  if (call.has("from")) arguments["from"] = month_argument(call, "from", 1);
  if (call.has("to")) arguments["to"] = month_argument(call, "to", 12);
  check_day(call, "since");
  check_day(call, "until");
  const std::string flag = call.text("flag");
  if (const std::size_t sign = flag.find('='); sign != std::string::npos) {
    arguments["flag"] = flag.substr(0, sign);
    arguments["value"] = flag_value_spelt(flag.substr(sign + 1));
  }
  return page_of(call, "saves", storage::Question::saves, arguments);
}

Json show_save(const Call& call) {
  using enum storage::Question;
  storage::Inquiry inquiry = call.inquiry();
  Json shown{{"save", find_save(call, inquiry)}};
  for (const auto& [key, question] : {std::pair("players", players),
                                      {"roster", roster},
                                      {"inventory", inventory},
                                      {"flags", flags},
                                      {"nations", nations},
                                      {"battles", battles}}) {
    shown[key] =
        objects_of(inquiry.ask(question, call.sql_arguments(),
                               question == battles ? most_battles_shown : most_parts_of_a_save));
  }
  for (Json& flag : shown["flags"]) {
    if (flag["is_boolean"] == 1) flag["value"] = flag["value"] == 1;
    flag.erase("is_boolean");
  }
  return shown;
}

Json list_history(const Call& call) {
  require_save(call);
  Json page = page_of(call, "history", storage::Question::history, call.sql_arguments());
  for (Json& entry : page["history"])
    entry["text"] = world::plain_text(entry["text"].get<std::string>());
  return page;
}

Json export_save_file(const Call& call) {
  OpenedSave save = open_save(call);
  if (save.is_conquest())
    throw Refused(409, "conflict",
                  "A conquest has no save file; make a checkpoint or a backup of it.");
  std::ranges::sort(save.stored.events, {}, &EventRow::id);
  return {{"file",
           pack::write_save_file({save.stored.row.name, std::move(save.progress),
                                  std::move(save.stored.events), std::move(save.stored.history)})}};
}

Json import_save(const Call& call) {
  const server::Services& services = call.services();
  v1::Account host;
  host.set_id(call.text("account"));
  auto save =
      server::found_imported_save(call.text("file"), call.text("name"), *services.library.current(),
                                  host, services.entropy.battle_seed());
  if (!save) {
    std::istringstream lines(save.error().message());
    std::string headline;
    std::getline(lines, headline);
    std::vector<std::string> problems;
    for (std::string line; std::getline(lines, line);) problems.push_back(line);
    throw Refused(422, "invalid", headline, std::move(problems));
  }
  const std::string invitation = services.entropy.new_invitation();
  storage::AuditEntry entry = call.audit_entry();
  const std::string id = entry.subject = services.entropy.new_id();
  if (!await_store<bool>([&](const auto& done) {
        call.store().import_save(id, invitation, std::move(*save), entry, done);
      }))
    throw not_found("account");
  services.news.ring(server::news::games_of(host.id()));
  return {{"id", id}, {"invitation", invitation}};
}

Json edit_save(const Call& call) {
  if (call.arguments.size() == 1) throw bad_request("Give a `name`, `gold` or `flags`.");
  require_save(call);
  const std::string name =
      call.has("name") ? line_argument(call, "name", server::longest_save_name) : "";
  const std::optional<int> gold =
      call.has("gold") ? std::optional(call.whole("gold")) : std::nullopt;
  const auto amend = [name, gold, flags = flag_changes(call)](
                         server::Amendable& save,
                         storage::AuditEntry& entry) -> server::MaybeError {
    Json detail = Json::parse(entry.detail);
    if (!name.empty()) detail["before"]["name"] = save.name;
    if (gold && save.gold) detail["before"]["gold"] = *save.gold;
    entry.detail = text_of(detail);
    if (gold && !save.gold)
      return server::error_for(server::Refusal::bad_request, "A conquest has no party's gold.");
    if (gold) save.gold = gold;
    if (!name.empty()) save.name = name;
    const std::size_t flags_before = save.flags.size();
    for (const auto& [flag, value] : flags) {
      save.flags.erase(flag);
      if (value) save.flags[flag] = *value;
    }
    if (save.flags.size() > std::max(flags_before, most_flags_by_hand)) {
      return server::error_for(server::Refusal::bad_request, "That would be over 1,000 flags.");
    }
    return std::nullopt;
  };
  intervene(call, {amend, call.audit_entry("save")});
  return done_answer();
}

Json delete_save(const Call& call) {
  const std::vector<std::string> topics = party_topics(call);
  const auto gone = await_store<std::vector<std::string>>([&](const auto& done) {
    call.store().erase_save(call.text("save"), call.audit_entry("save"), done);
  });
  if (gone.empty()) throw not_found("save");
  for (const std::string& id : gone) call.rooms().evict(id, server::Refusal::unknown_room);
  for (const std::string& topic : topics) call.services().news.ring(topic);
  return done_answer();
}

Json list_checkpoints(const Call& call) {
  require_save(call);
  return {
      {"checkpoints", objects_of(call.inquiry().ask(storage::Question::checkpoints,
                                                    call.sql_arguments(), most_parts_of_a_save))}};
}

Json create_checkpoint(const Call& call) {
  const std::string label =
      call.text("label").empty() ? "" : line_argument(call, "label", server::longest_save_name);
  const auto id = await_store<std::optional<std::int64_t>>([&](const auto& done) {
    call.store().checkpoint(call.text("save"), label, call.audit_entry("save"), done);
  });
  if (!id) throw not_found("save");
  return {{"id", *id}};
}

Json roll_back_save(const Call& call) {
  require_save(call);
  const std::string id = call.text("save");
  const auto rollback = await_store<std::optional<storage::Rollback>>([&](const auto& done) {
    call.store().roll_back(id, call.whole("checkpoint"), call.audit_entry("save"), done);
  });
  if (!rollback) throw not_found("checkpoint");
  call.rooms().evict(id, server::Refusal::room_changed);
  for (const std::string& battle_id : rollback->erased_battles)
    call.rooms().evict(battle_id, server::Refusal::unknown_room);
  // A month's timer has to start, whether or not anybody comes back.
  call.rooms().wake(id);
  for (const std::string& topic : party_topics(call)) call.services().news.ring(topic);
  return {{"undo_checkpoint", rollback->undo_checkpoint}};
}

}  // namespace guandu::admin
