#pragma once

#include <gtest/gtest.h>

#include <stdexcept>

#include "tests/support/files.hpp"

namespace guandu::test {

inline constexpr const char* main_campaign = "cao_cao_campaign";

inline std::shared_ptr<const Pack> shipped_pack() {
  static const pack::Loaded loaded = pack::load(read_pack_files(source_path("data")));
  for (const pack::Problem& problem : loaded.problems) ADD_FAILURE() << describe(problem);
  if (loaded.pack == nullptr) throw std::runtime_error("the shipped pack does not load");
  return loaded.pack;
}

}  // namespace guandu::test
