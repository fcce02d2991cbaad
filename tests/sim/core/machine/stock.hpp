#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tests/support/files.hpp"

namespace guandu::sim {

// What all seeds share, made once: the editions of the content, and a migrated database.
class Stock {
 public:
  Stock();

  // The tiny pack; rebalanced; with a terrain renamed; with an item deleted.
  const std::vector<pack::Loaded>& editions() const { return editions_; }
  const pack::Loaded& edition_with(const std::string& hash) const;
  // Takes the place of the last one, and gives its path.
  std::string new_database() const;

 private:
  test::TempDir folder_;
  std::vector<pack::Loaded> editions_;
  std::string empty_database_;
};

}  // namespace guandu::sim
