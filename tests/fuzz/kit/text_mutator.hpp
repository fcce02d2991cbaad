#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "shared/pack/json/json.hpp"
#include "tests/fuzz/kit/target.hpp"

namespace guandu::fuzz {

// The parts of `text` between any of `separators`.
std::vector<std::string> split(std::string_view text, std::string_view separators);

// Mutates text that is made of lines, and lines that are made of tab-separated fields. A field that
// is JSON is mutated as a tree, with parts of the seeds grafted on where they stood under one key.
class TextMutator {
 public:
  // `words` are added to those in the seeds.
  TextMutator(const std::vector<std::string>& seeds, std::vector<std::string> words);

  const std::vector<std::string>& words() const { return words_; }
  std::string operator()(std::string_view input, Chance& chance) const;

 private:
  void learn(const pack::Json& json, const std::string& place);
  std::string mutate_field(const std::string& field, Chance& chance) const;
  void mutate_tree(pack::Json& root, Chance& chance) const;
  void mutate_children(pack::Json& json, const std::string& place, Chance& chance) const;
  void mutate_scalar(pack::Json& json, Chance& chance) const;

  std::vector<std::string> words_;
  std::vector<std::string> lines_;
  // By the key of the list or object that they were found in.
  std::map<std::string, std::vector<pack::Json>> children_;
};

// A target whose inputs are such text.
Target text_target(Reach (*run)(std::string_view), std::vector<std::string> seeds,
                   std::vector<std::string> words = {});

}  // namespace guandu::fuzz
