#include "server/rooms/table/table_view.hpp"

#include "proto/codec/values.hpp"
#include "server/rooms/seating.hpp"

namespace guandu::server {
namespace {

// A clock that starts and stops with each counter turn would count the hidden ones.
bool shows_others_clocks(const battle::View& view) {
  if (view.flow().stage == battle::Stage::finished) return true;
  if (view.rules().fog) return view.side() && !view.rules().has_counters();
  return !view.rules().has_counters() ||
         std::ranges::none_of(all_deployments(view.scenario()), &Deployment::invisible);
}

}  // namespace

const v1::Seat* table_host(const v1::Table& table, const v1::Seating& seating) {
  return table.rated() ? nullptr : first_person(seating);
}

v1::Table table_shown(v1::Table table, const v1::Seating& seating, const battle::View& view) {
  if (const v1::Seat* host = table_host(table, seating)) table.set_host_id(host->account().id());
  if (table.clocks().empty() || shows_others_clocks(view)) return table;
  auto& clocks = *table.mutable_clocks();
  clocks.erase(std::remove_if(clocks.begin(), clocks.end(),
                              [&](const v1::Clock& clock) {
                                return clock.team() != codec::to_proto(view.side());
                              }),
               clocks.end());
  return table;
}

}  // namespace guandu::server
