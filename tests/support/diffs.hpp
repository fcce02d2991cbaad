#pragma once

#include <optional>

#include "proto/codec/battle_view.hpp"
#include "proto/codec/cues.hpp"

namespace guandu::test {

// What a room sends one viewer of a step, without a version. Unset if it sends nothing.
inline std::optional<v1::Diff> diff_of(const battle::View& view, const battle::Step& step) {
  v1::Diff diff;
  codec::put_patch(*diff.mutable_battle(), view, step);
  codec::put_cues(diff, view, step);
  return codec::is_silent(diff) ? std::nullopt : std::optional(std::move(diff));
}

}  // namespace guandu::test
