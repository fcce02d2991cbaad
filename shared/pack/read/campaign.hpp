#pragma once

#include <string>

#include "shared/content/pack.hpp"
#include "shared/pack/read/atlas.hpp"
#include "shared/pack/read/interlude.hpp"
#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shelf.hpp"

namespace guandu::pack {

// The scenarios read so far.
struct Scenarios {
  ById<ScenarioDraft> by_path;
  ById<const ScenarioDraft*> by_id;
  Scripts scripts;

  // Reads the file at `path`, once.
  const ScenarioDraft& open(const std::string& path, Shelf& shelf, const Catalog& catalog);
  // Null if there is none, which is reported at `node` unless a broken file may be the one.
  const ScenarioDraft* named(const Node& node, const std::string& id) const;
};

struct CampaignDraft {
  Campaign campaign;
  Node id;
  Node world_key;
  // Null if it names none, or one that is not there.
  const WorldDraft* world = nullptr;
  RowFlags flags;
  // One for each chapter.
  std::vector<const ScenarioDraft*> scenarios;
  // How many chapters come before the first that is lost to a problem; unset if none is lost.
  std::optional<std::size_t> gap;
  bool all_founders_read = false;
};

// A chapter may name a scenario outside scenarios/, which is then read too.
CampaignDraft read_campaign(const std::string& path, Shelf& shelf, Scenarios& scenarios,
                            const Atlas& atlas, const Catalog& catalog);

}  // namespace guandu::pack
