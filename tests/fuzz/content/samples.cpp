#include "tests/fuzz/content/samples.hpp"

#include "shared/pack/json/json.hpp"
#include "shared/pack/limits.hpp"
#include "tests/fuzz/kit/target.hpp"
#include "tests/support/files.hpp"

namespace guandu::fuzz {

const pack::Files& battle_files() {
  static const pack::Files files =
      test::read_pack_files(test::source_path("tests/shared/pack/sample"));
  return files;
}

const pack::Files& world_files() {
  static const pack::Files files = [] {
    pack::Files all = test::read_pack_files(test::source_path("tests/shared/pack/world_sample"));
    for (const auto& file : battle_files()) {
      if (file.first.starts_with("defs/")) all.insert(file);
    }
    return all;
  }();
  return files;
}

const Pack& sample_pack() {
  static const std::shared_ptr<const Pack> both = [] {
    pack::Files files = battle_files();
    files.insert(world_files().begin(), world_files().end());
    return pack::load(files).pack;
  }();
  require(both != nullptr, "the sample pack loads");
  return *both;
}

const campaign::Passage& sample_story() {
  static const campaign::Passage story =
      *campaign::found_story(sample_pack(), sample_pack().campaigns.at("war"), numbered_seed(1));
  return story;
}

std::string on_one_line(std::string_view json) {
  return pack::canonical_json(
      pack::parse_json(json, pack::limits::depth, json.size()).root.value());
}

}  // namespace guandu::fuzz
