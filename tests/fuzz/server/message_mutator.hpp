#pragma once

#include <google/protobuf/message.h>

#include <string>
#include <vector>

#include "tests/fuzz/kit/target.hpp"

namespace guandu::fuzz {

// Sets, changes or clears one field at any depth. Numbers are mostly small and text is mostly one
// of `words`, as ids and cells are.
void mutate_message(google::protobuf::Message& message, const std::vector<std::string>& words,
                    Chance& chance);

}  // namespace guandu::fuzz
