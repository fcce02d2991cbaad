#pragma once

#include <string>

#include "shared/content/pack.hpp"
#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shelf.hpp"

namespace guandu::pack {

// The scenarios read so far.
struct Scenarios {
  ById<ScenarioDraft> by_path;
  ById<const ScenarioDraft*> by_id;

  // Reads the file at `path`, once.
  const ScenarioDraft& open(const std::string& path, Shelf& shelf, const Catalog& catalog);
};

struct CampaignDraft {
  Campaign campaign;
  Node id;
  // One for each chapter.
  std::vector<const ScenarioDraft*> scenarios;
  // How many chapters come before the first that is lost to a problem; unset if none is lost.
  std::optional<std::size_t> gap;
  bool all_founders_read = false;
};

// A chapter may name a scenario outside scenarios/, which is then read too.
CampaignDraft read_campaign(const std::string& path, Shelf& shelf, Scenarios& scenarios,
                            const Catalog& catalog);

}  // namespace guandu::pack
