// Event rows, as campaigns, worlds and saves write them.
#pragma once

#include <string>
#include <vector>

#include "shared/content/event_row.hpp"
#include "shared/pack/read/catalog.hpp"
#include "shared/world/events/rows.hpp"

namespace guandu::pack {

// What the rows of one file do with flags.
struct RowFlags {
  IdSet set;
  std::vector<Mention> read;
  // False if a problem already reported may have hidden a SetFlag.
  bool all_set_known = true;
};

class RowReader {
 public:
  // Keeps references to the registers.
  RowReader(const Register& items, const Register& cities, std::size_t most_actions)
      : items_(items), cities_(cities), most_actions_(most_actions) {}

  // `[target, priority, condition, action, ...]`, numbered from 1.
  std::vector<EventRow> read_rows(const Node& list);
  // `[condition, action, ...]`.
  std::vector<EventRow> read_initial_rows(const Node& list);
  // The caller gives it its id.
  EventRow read_row(const Node& target, const Node& priority, const Node& condition,
                    const std::vector<Node>& actions, world::RowKind kind = world::RowKind::stored);

  // Warns of a city that the map lacks, the first time that it is named.
  void check_city(const Node& node, const std::string& name);
  const RowFlags& flags() const { return flags_; }

 private:
  void take(const world::Mention& mention, const Node& node);

  const Register& items_;
  const Register& cities_;
  std::size_t most_actions_;
  IdSet missing_cities_;
  RowFlags flags_;
};

}  // namespace guandu::pack
