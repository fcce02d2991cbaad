// New games, ready to be stored.
#pragma once

#include <memory>
#include <string>

#include "server/runtime/services.hpp"
#include "shared/battle/deployment.hpp"
#include "shared/pack/save_file.hpp"
#include "storage/records.hpp"

namespace guandu::server {

// The two teams' views, then the onlookers'.
inline constexpr std::size_t battle_view_count = 3;

// The caller adds the battle's save, if it has one, to the opening's origin.
storage::NewBattle new_battle(std::string id, const std::shared_ptr<const Pack>& pack,
                              const battle::Setup& setup, const v1::Seating& seating);

struct Skirmish {
  std::string scenario_id;
  // Checked.
  v1::TableSettings settings;
  v1::Seating seating;
  bool rated = false;
  // These two are for a playtest, which has no save to supply them.
  Flags flags;
  std::vector<std::string> joined_officers;
};

// Without an invitation.
storage::NewBattle new_skirmish(const Skirmish& skirmish, const std::shared_ptr<const Pack>& pack,
                                const Services& services);

// With `host` in the first seat.
storage::StoredSave new_save(pack::SaveFile file, const Pack& pack, const v1::Account& host);

}  // namespace guandu::server
