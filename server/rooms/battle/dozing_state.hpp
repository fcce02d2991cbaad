#pragma once

#include <memory>
#include <string>

#include "shared/battle/state.hpp"

namespace guandu::server {

// A battle's state that can be packed as its record, in a fifth of the memory, until it is next
// wanted.
class DozingState {
 public:
  explicit DozingState(battle::State state)
      : state_(std::make_unique<battle::State>(std::move(state))) {}

  const battle::State& get() const { return state_ ? *state_ : wake(); }
  battle::State& get() { return state_ ? *state_ : wake(); }
  // No reference from `get` outlasts this.
  void doze();

 private:
  battle::State& wake() const;

  // Either this, or the other two.
  mutable std::unique_ptr<battle::State> state_;
  mutable std::shared_ptr<const Pack> pack_;
  mutable std::string record_;
};

}  // namespace guandu::server
