#pragma once

#include <google/protobuf/message.h>

#include <string>

namespace guandu::codec {

// An encoding to hash. Protobuf's own bytes may differ from one library version to the next.
std::string canonical_text(const google::protobuf::Message& message);

}  // namespace guandu::codec
