#include "shared/pack/read/interlude.hpp"

#include <fmt/core.h>

#include "shared/autobattle/autobattle.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/layout.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

void read_enemies(const Node& list, const Catalog& catalog, AutoBattlePlan& plan) {
  constexpr int last_slot = static_cast<int>(autobattle::most_fighters) - 1;
  if (list.is(Json::Kind::list) && list.is_empty()) list.fault("a battle needs an enemy");
  std::set<int> slots;
  for (const Node& entry : list.at_most(autobattle::most_fighters).list()) {
    Object object = entry.object(shapes::auto_enemy);
    const int slot =
        object["slot"].integer(0, last_slot).value_or(static_cast<int>(plan.enemies.size()));
    if (object["slot"].is_sound() && !slots.insert(slot).second) {
      object["slot"].fault(fmt::format("another enemy has the slot {}", slot));
    }
    plan.enemies.push_back({slot, read_auto_enemy(object, catalog)});
  }
}

AutoBattlePlan read_auto_battle(const Node& node, const Catalog& catalog) {
  Object object = node.object(shapes::auto_battle);
  Object rewards = object["rewards"].object(shapes::auto_rewards);
  AutoBattlePlan plan{.gold = rewards["gold"].integer(0, limits::gold).value_or(0),
                      .exp = rewards["exp"].integer(0, limits::shared_exp).value_or(0)};
  read_enemies(object["enemies"].required(), catalog, plan);
  return plan;
}

// The members of `cast` or `battles`, whose keys go into `ids`.
std::vector<Node> read_script_ids(const Node& table, Register& ids) {
  const std::vector<Node> entries = table.entries();
  ids.complete = table.is_sound();
  for (const Node& entry : entries) {
    ids.add(entry.key());
    if (!entry.key().empty() && std::ranges::all_of(entry.key(), is_name_byte)) continue;
    entry.report_key(Finding::mistake,
                     fmt::format("no script can name {}; a {} has letters, digits and `_` only",
                                 ticked(entry.key()), ids.what));
  }
  return entries;
}

// Null if `node` names no script.
ScriptDraft* open_script_at(const Node& node, const std::string& path, Shelf& shelf,
                            Scripts& scripts) {
  if (const auto known = scripts.find(path); known != scripts.end()) return &known->second;
  if (!shelf.has(path)) {
    const std::vector<std::string> paths = shelf.paths();
    const auto meant = likely_meant(path, Names(paths.begin(), paths.end()));
    node.fault(fmt::format("the pack has no file {}{}", ticked(path),
                           meant ? "; did you mean " + ticked(*meant) + "?" : ""));
    return nullptr;
  }
  const Node file = role_of(path) == FileRole::none ? shelf.open_script(path) : node;
  const Json* text = file.document().root();
  if (text != nullptr && text->kind != Json::Kind::string) {
    node.fault(fmt::format("{} is not a story script", ticked(path)));
    return nullptr;
  }
  ScriptDraft& script = scripts[path];
  script.document = &file.document();
  if (text != nullptr) script.parsed = parse_script(text->text, file.document());
  return &script;
}

IdSet functions_from(const std::string& entry, const ParsedScript& script) {
  IdSet reached;
  std::vector<std::string> waiting{entry};
  while (!waiting.empty()) {
    const std::string function = std::move(waiting.back());
    waiting.pop_back();
    const ScriptNames* names = find_by_id(script.names, function);
    if (names == nullptr || !reached.insert(function).second) continue;
    for (const ScriptWord& call : names->calls) waiting.push_back(call.text);
  }
  return reached;
}

void note_effects(const ScriptNames& names, const Interlude& interlude, ScenarioDraft& draft) {
  for (const auto& [variable, value] : names.assignments) {
    draft.script_flags.push_back({variable, value});
  }
  for (const std::string& cast_id : names.recruits) {
    if (const std::string* officer_id = find_by_id(interlude.cast, cast_id)) {
      draft.script_recruits.insert(*officer_id);
    } else {
      draft.all_joiners_read = false;
    }
  }
}

void check_script_words(const std::vector<ScriptWord>& words, const Register& known,
                        const std::string& where, Document& document) {
  if (!known.complete) return;
  for (const ScriptWord& word : words) {
    if (known.ids.contains(word.text)) continue;
    document.report(
        Finding::fault, nullptr, word.at,
        fmt::format("unknown {} {}{}{}", known.what, ticked(word.text), where,
                    document.is_full() ? "" : hint_for(word.text, names_in(known.ids))));
  }
}

void check_function_ids(const ScriptNames& names, const ScriptDraft::Binding& binding,
                        Document& document) {
  const std::string where =
      binding.scenario_id.empty() ? "" : " in the interlude of " + ticked(binding.scenario_id);
  check_script_words(names.cast, binding.cast, where, document);
  check_script_words(names.battles, binding.battles, where, document);
}

void add_all(Register& all, const Register& some) {
  all.ids.insert(some.ids.begin(), some.ids.end());
  all.complete = all.complete && some.complete;
}

}  // namespace

void read_interlude(ScenarioDraft& draft, Shelf& shelf, Scripts& scripts) {
  if (!draft.interlude) return;
  const Catalog& catalog = *draft.catalog;
  Object object = draft.interlude->object(shapes::interlude);
  Interlude& interlude = draft.scenario.interlude.emplace();
  ScriptDraft::Binding binding{draft.scenario.id};
  assign(interlude.entry, object["entry"].id());
  for (const Node& entry : read_script_ids(object["cast"], binding.cast)) {
    interlude.cast[entry.key()] = catalog.officers.read(entry);
  }
  for (const Node& entry : read_script_ids(object["battles"], binding.battles)) {
    interlude.battles[entry.key()] = read_auto_battle(entry, catalog);
  }
  if (!object["cast"].is_sound()) draft.all_joiners_read = false;

  const auto path = read_pack_path(object["script"].required(), "scripts/NAME.story");
  ScriptDraft* script = path ? open_script_at(object["script"], *path, shelf, scripts) : nullptr;
  if (script == nullptr || !script->parsed.all_functions_read ||
      !script->parsed.functions.contains(interlude.entry)) {
    draft.all_flags_read = draft.all_joiners_read = false;
  }
  if (script == nullptr) return;
  const ParsedScript& parsed = script->parsed;
  interlude.path = *path;
  binding.functions = functions_from(interlude.entry, parsed);
  if (binding.functions.empty() && parsed.all_functions_read && object["entry"].is_sound()) {
    object["entry"].fault(fmt::format("{} has no function {} to enter by{}", ticked(*path),
                                      ticked(interlude.entry),
                                      hint_for(interlude.entry, names_in(parsed.functions))));
  }
  for (const std::string& function : binding.functions) {
    interlude.functions[function] = parsed.functions.at(function);
    note_effects(parsed.names.at(function), interlude, draft);
  }
  script->bindings.push_back(std::move(binding));
}

// A function that no entry leads to may use the ids of any interlude of its script.
void check_script_ids(const Scripts& scripts) {
  for (const auto& [path, script] : scripts) {
    ScriptDraft::Binding any;
    for (const ScriptDraft::Binding& binding : script.bindings) {
      for (const std::string& function : binding.functions) {
        check_function_ids(script.parsed.names.at(function), binding, *script.document);
        any.functions.insert(function);
      }
      add_all(any.cast, binding.cast);
      add_all(any.battles, binding.battles);
    }
    for (const auto& [function, names] : script.parsed.names) {
      if (!any.functions.contains(function)) check_function_ids(names, any, *script.document);
    }
  }
}

}  // namespace guandu::pack
