#include "server/admin/api/row_input.hpp"

#include <fmt/core.h>

#include "shared/pack/world_file.hpp"

namespace guandu::admin {
namespace {

// From an object to the list that a world file has.
Json row_as_list(const Json& row) {
  const auto part = [&](const char* name, const Json& fallback) {
    const Json value = row.value(name, fallback);
    return value.is_string() ? parse_json(value.get<std::string>(), fmt::format("`{}`", name))
                             : value;
  };
  const Json actions = part("actions", Json());
  if (!actions.is_array())
    throw bad_request("`actions` must be a list of actions, such as [[\"DeleteEvent\"]].");
  Json list =
      Json::array({row.value("target", Json("MONTH")),
                   row.value("priority", Json(EventRow().priority)), part("condition", Json())});
  list.insert(list.end(), actions.begin(), actions.end());
  return list;
}

// Lines and columns mean something only in the text that the admin wrote.
CheckedRows read_world_file(const std::string& text, const OpenedSave& save,
                            std::string (*describe)(const pack::Problem&)) {
  pack::LoadedTimeline loaded = pack::read_timeline("file", text, save.pack->defs, save.map());
  std::vector<std::string> findings;
  findings.reserve(loaded.problems.size());
  for (const pack::Problem& problem : loaded.problems) findings.push_back(describe(problem));
  if (!loaded.timeline)
    throw Refused(422, "invalid", "Nothing was changed, because a row is wrong.",
                  std::move(findings));
  if (!loaded.timeline->initial_events.empty())
    findings.emplace_back(
        "`initialEvents` are left out, since they run only when a world is founded");
  return {std::move(loaded.timeline->events), std::move(findings)};
}

}  // namespace

CheckedRows row_in_arguments(const Call& call, const OpenedSave& save) {
  Json row{{"condition", true}, {"actions", R"([["DeleteEvent"]])"}};
  row.update(call.arguments);
  return read_world_file(text_of({{"events", Json::array({row_as_list(row)})}}), save,
                         [](const pack::Problem& problem) { return problem.message; });
}

CheckedRows rows_in_file(const std::string& file, const OpenedSave& save) {
  const Json parsed = parse_json(file, "The file");
  Json rows = parsed.is_object() ? parsed.value("events", Json()) : parsed;
  if (!rows.is_array())
    throw bad_request("The file must be a list of rows, or an object with `events`.");
  if (parsed.is_object() && std::ranges::none_of(rows, &Json::is_object))
    return read_world_file(file, save, pack::describe);

  for (Json& row : rows) {
    if (row.is_object()) row = row_as_list(row);
  }
  return read_world_file(text_of({{"events", rows}}), save, [](const pack::Problem& problem) {
    return problem.path.substr(0, problem.path.find(']') + 1) + ": " + problem.message;
  });
}

}  // namespace guandu::admin
