#pragma once

#include <google/protobuf/arena.h>

#include <array>
#include <cstddef>

namespace guandu::storage {

// For messages that last no longer than a call. Until the stack's share is used up, making them
// allocates nothing.
class Scratch {
 public:
  template <typename Message>
  Message& make() {
    return *google::protobuf::Arena::CreateMessage<Message>(&arena_);
  }

 private:
  // NOLINTNEXTLINE(*-member-init): clearing it would cost more than using it.
  alignas(std::max_align_t) std::array<char, 6144> first_block_;
  google::protobuf::Arena arena_{first_block_.data(), first_block_.size()};
};

}  // namespace guandu::storage
