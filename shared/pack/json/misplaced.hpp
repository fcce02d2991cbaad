#pragma once

#include <map>
#include <string>
#include <vector>

#include "shared/pack/json/node.hpp"

namespace guandu::pack {

// Keys of the format that stand in the wrong object. Ignoring one would change the game.
class MisplacedKeys {
 public:
  // `around` is the shape of the enclosing object, if there is one.
  MisplacedKeys(const Shape& shape, const Shape* around) : shape_(&shape), around_(around) {}

  // Whether `member`, whose key the shape lacks, belongs somewhere near.
  bool take(const Node& member);
  // One error for all the keys that belong in one place.
  void report() const;

 private:
  std::string advice_for(std::string_view key) const;

  const Shape* shape_;
  const Shape* around_;
  std::map<std::string, std::vector<Node>> by_advice_;
};

}  // namespace guandu::pack
