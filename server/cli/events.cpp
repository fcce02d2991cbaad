#include "server/cli/events.hpp"

#include <iostream>
#include <limits>

#include "server/cli/content.hpp"
#include "server/cli/findings.hpp"
#include "server/cli/json_output.hpp"
#include "server/cli/worlds.hpp"
#include "shared/world/events/rows.hpp"

namespace guandu::cli {
namespace {

constexpr int deepest_line = 200;

int whole_in(const JsonOutput& value, const std::string& name) {
  constexpr std::int64_t most = std::numeric_limits<int>::max();
  const bool fits = value.is_number_unsigned()
                        ? value.get<std::uint64_t>() <= most
                        : value.is_number_integer() && value.get<std::int64_t>() >= -most;
  if (!fits)
    throw std::runtime_error(fmt::format("`{}` has to be a whole number of 32 bits", name));
  return value.get<int>();
}

Flags flags_of(const JsonOutput& given) {
  if (!given.is_object()) throw std::runtime_error("`flags` has to be an object");
  Flags flags;
  for (const auto& [name, value] : given.items()) {
    if (value.is_boolean()) {
      flags[name] = value.get<bool>();
    } else if (value.is_string()) {
      flags[name] = value.get<std::string>();
    } else {
      flags[name] = whole_in(value, name);
    }
  }
  return flags;
}

JsonOutput answer_to(const std::string& line) {
  const JsonOutput asked = JsonOutput::parse(line, [](int depth, auto, const JsonOutput&) {
    if (depth > deepest_line) throw std::runtime_error("the line is nested too deeply");
    return true;
  });
  if (!asked.contains("condition")) throw std::runtime_error("the line has no `condition`");
  const JsonOutput given = asked.value("env", JsonOutput::object());
  if (!given.is_object()) throw std::runtime_error("`env` has to be an object");
  const Flags flags = flags_of(given.value("flags", JsonOutput::object()));
  world::Env env{.flags = &flags};
  for (const auto& [name, field] : {std::pair("year", &env.date.year),
                                    {"month", &env.date.month},
                                    {"startyear", &env.start_year},
                                    {"nations", &env.nations}}) {
    if (given.contains(name)) *field = whole_in(given[name], name);
  }
  const auto evaluation = world::evaluate(asked["condition"].dump(), env);
  if (!evaluation) throw std::runtime_error(evaluation.error().message);
  return {{"value", evaluation->value}, {"chain", JsonOutput::parse(evaluation->chain)}};
}

}  // namespace

int run_events_eval(const EventsEvalOptions&) {
  for (std::string line; std::getline(std::cin, line);) {
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    try {
      print_json(answer_to(line));
    } catch (const std::exception& error) {
      print_json({{"error", error.what()}});
    }
    std::fflush(stdout);
  }
  return 0;
}

int run_events_check(const EventsCheckOptions& options) {
  const std::shared_ptr<const Pack> pack = load_content(options.data).pack;
  const pack::LoadedTimeline loaded =
      load_timeline(options.file, *pack, conquest_world(*pack, options.world_id));
  if (options.json) {
    print_json({{"problems", findings_as_json(loaded.problems)}});
  } else {
    print_findings("", loaded.problems);
  }
  return loaded.timeline ? 0 : 1;
}

}  // namespace guandu::cli
