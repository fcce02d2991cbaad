#pragma once

#include <memory>
#include <string>

#include "shared/content/pack.hpp"
#include "storage/archive.hpp"

namespace guandu::admin {

// The content that a database's games have pinned, each version parsed once.
class PinnedPacks {
 public:
  explicit PinnedPacks(storage::Archive& archive) : archive_(archive) {}

  // Throws std::runtime_error if it is missing or damaged.
  const std::shared_ptr<const Pack>& find(const std::string& hash);

 private:
  storage::Archive& archive_;
  ById<std::shared_ptr<const Pack>> packs_;
};

}  // namespace guandu::admin
