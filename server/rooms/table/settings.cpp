#include "server/rooms/table/settings.hpp"

#include <fmt/core.h>

#include "server/runtime/refusal.hpp"
#include "shared/battle/points_draft.hpp"

namespace guandu::server {
namespace {

struct Bounded {
  bool applies;
  std::string_view what;
  std::uint32_t value;
  Range range;
};

}  // namespace

Result<v1::TableSettings, v1::Error> checked_settings(v1::TableSettings settings,
                                                      const std::shared_ptr<const Pack>& pack,
                                                      const std::string& scenario_id) {
  settings.DiscardUnknownFields();
  settings.set_seats_per_side(std::max(1U, settings.seats_per_side()));
  settings.set_fog(settings.fog() || pack->scenarios.at(scenario_id).rules.fog);
  const bool drafts = settings.draft_points() > 0;
  const std::array figures{
      Bounded{true, "Seats per side", settings.seats_per_side(), {1, 2}},
      Bounded{drafts, "Draft points", settings.draft_points(),
              drafts ? battle::draft_range(pack, scenario_id) : Range{}},
      Bounded{settings.has_seconds_per_turn(),
              "Seconds per turn",
              settings.seconds_per_turn(),
              {10, 3600}},
      Bounded{settings.has_bank(), "Seconds in the bank", settings.bank().seconds(), {30, 10'800}},
      Bounded{settings.has_bank(),
              "Seconds of increment",
              settings.bank().increment_seconds(),
              {0, 600}},
      Bounded{settings.has_days_per_turn(), "Days per turn", settings.days_per_turn(), {1, 14}},
      Bounded{
          settings.grace_seconds() > 0, "Seconds of grace", settings.grace_seconds(), {10, 3600}},
  };
  for (const auto& [applies, what, value, range] : figures) {
    if (applies && (std::cmp_less(value, range.min) || std::cmp_greater(value, range.max))) {
      return error_for(Refusal::bad_settings, fmt::format("{} must be from {} to {}, not {}.", what,
                                                          range.min, range.max, value));
    }
  }
  if (settings.has_days_per_turn() && settings.grace_seconds() > 0) {
    return error_for(Refusal::bad_settings,
                     "A game played over days has no grace period: nobody has to stay connected.");
  }
  return settings;
}

v1::TableSettings ladder_settings(const Scenario& scenario, bool daily) {
  v1::TableSettings settings;
  settings.set_listed(true);
  settings.set_fog(scenario.rules.fog);
  settings.set_seats_per_side(1);
  if (daily) {
    settings.set_days_per_turn(1);
  } else {
    settings.mutable_bank()->set_seconds(600);
    settings.mutable_bank()->set_increment_seconds(60);
    settings.set_grace_seconds(60);
  }
  return settings;
}

}  // namespace guandu::server
