#pragma once

#include <memory>
#include <optional>
#include <string>

#include "guandu/v1/records.pb.h"
#include "shared/campaign/progress.hpp"

namespace guandu::sim {

// A campaign or a conquest as the disk has it now, without its world.
struct TrueSave {
  std::string id;
  std::shared_ptr<const Pack> pack;
  std::string battle_id;
  std::uint32_t version = 0;
  std::uint32_t decision = 0;
  bool purse_locked = false;
  v1::Seating seating;
  // As stored. One of the two after it is what it says.
  std::string text;
  campaign::Progress progress;
  std::optional<v1::ConquestRecord> conquest;

  int month() const {
    return conquest ? (12 * conquest->date().year()) + conquest->date().month()
                    : (12 * progress.world.date.year) + progress.world.date.month;
  }
  std::uint32_t version_of(std::size_t view) const {
    return conquest ? conquest->versions(static_cast<int>(view)) : version;
  }
};

}  // namespace guandu::sim
