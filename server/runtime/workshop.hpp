#pragma once

#include <mutex>
#include <string>

#include "shared/pack/lone_scenario.hpp"

namespace guandu::server {

// A pack's definitions, for scenarios that are written against them. Used from any thread.
class Workshop {
 public:
  explicit Workshop(std::string canonical) : canonical_(std::move(canonical)) {}

  // The first call parses the whole pack, so it is not for an I/O thread.
  const pack::Groundwork& groundwork() const {
    std::call_once(parsed_, [this] { groundwork_ = pack::groundwork_of(canonical_); });
    return groundwork_;
  }

 private:
  std::string canonical_;
  mutable std::once_flag parsed_;
  mutable pack::Groundwork groundwork_;
};

}  // namespace guandu::server
