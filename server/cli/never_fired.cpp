#include "server/cli/never_fired.hpp"

#include "server/runtime/text.hpp"

namespace guandu::cli {

JsonOutput never_fired_as_json(const ai::Coverage& coverage) {
  JsonOutput output{{"rows", JsonOutput::array()}, {"triggers", JsonOutput::array()}};
  for (const EventRow& row : coverage.silent_rows()) {
    output["rows"].push_back({{"id", row.id},
                              {"target", name_of(row.target)},
                              {"priority", row.priority},
                              {"condition", JsonOutput::parse(row.condition)},
                              {"action", JsonOutput::parse(row.actions)}});
  }
  for (const auto& [scenario_id, event_id] : coverage.silent_triggers()) {
    output["triggers"].push_back({{"scenario", scenario_id}, {"id", event_id}});
  }
  return output;
}

void print_silent_rows(const ai::Coverage& coverage) {
  for (const EventRow& row : coverage.silent_rows()) {
    std::string actions;
    for (const JsonOutput& action : JsonOutput::parse(row.actions)) {
      actions += (actions.empty() ? "" : ", ") + action[0].get<std::string>();
    }
    fmt::print("never fired: row {}, {} {}: {}\n", row.id, name_of(row.target),
               server::printable(row.condition), actions);
  }
}

}  // namespace guandu::cli
