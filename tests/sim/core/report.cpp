#include "tests/sim/core/report.hpp"

namespace guandu::sim {

std::string_view name_of(Promise promise) {
  switch (promise) {
    case Promise::server_decides: return "The server decides";
    case Promise::on_disk: return "What anyone saw is on disk";
    case Promise::exactly_once: return "Exactly once";
    case Promise::secrets: return "Secrets stay on the server";
    case Promise::exact_diffs: return "Diffs are exact";
    case Promise::outlives_releases: return "Games outlive releases";
    case Promise::adds_up: return "Gold, items and ratings add up";
    case Promise::can_finish: return "Every game can finish";
    case Promise::no_errors: break;
  }
  return "Only the disk causes errors";
}

std::vector<std::string_view> gaps_in(const Tally& tally) {
  std::vector<std::string_view> wanted{
      "mode: campaign",
      "mode: conquest",
      "mode: infiltration",
      "mode: rated",
      "mode: skirmish",
      "battle: counter turns",
      "battle: fog",
      "battle: siege in person",
      "battle: under older content",
      "fault: clean restart",
      "fault: content reloaded",
      "fault: disk full",
      "fault: half-open socket",
      "fault: killed",
      "fault: power lost",
      "fault: power lost in a commit",
      "fault: silence",
      "fault: socket cut",
      "fault: syncs fail",
      "fault: thread stalled",
      "fault: writes fail",
      "disk: failed sync",
      "disk: failed write",
      "disk: lost write",
      "disk: write without room",
      "client: duplicate",
      "client: resend",
      "client: wild command",
      "accepted: buy",
      "accepted: choose",
      "accepted: enhance",
      "accepted: order",
      "accepted: outfit",
      "accepted: sell",
      "rejected: late_decision",
      "rejected: no_free_seat",
      "rejected: stale_command",
      "ending: ENDING_FORFEITED",
      "ending: ENDING_FOUGHT",
      "ending: ENDING_OUT_OF_TIME",
      "ending: ENDING_RESIGNED",
      "event: campaign completed",
      "event: computer's order",
      "event: conquest won",
      "event: game rated",
      "event: month passed",
      "event: room unloaded",
      "event: save moved to new content",
      "checked: chat line",
      "checked: frame for a spectator",
      "checked: fresh snapshot",
      "checked: rejection against the live room",
      "checked: repeat of a stored command",
      "checked: replay",
      "checked: view with a hidden foe",
      "checked: whole database",
  };
  std::erase_if(wanted, [&](std::string_view what) { return tally.contains(what); });
  return wanted;
}

void Report::count(std::string_view what, std::int64_t times) {
  if (times == 0) return;
  const auto found = tally_.find(what);
  (found == tally_.end() ? tally_[std::string(what)] : found->second) += times;
}

void Report::note(std::string_view what) {
  count(what);
  trace([&] { return what; });
}

}  // namespace guandu::sim
