#include "proto/codec/parts.hpp"

#include <vector>

namespace guandu::codec {

// Views hold no maps, so equal parts have equal bytes; and that is the quickest way to tell.
void copy_changed_parts(const google::protobuf::Message& before,
                        const google::protobuf::Message& after,
                        google::protobuf::Message& changed) {
  const google::protobuf::Reflection& reflection = *after.GetReflection();
  std::vector<const google::protobuf::FieldDescriptor*> parts;
  reflection.ListFields(after, &parts);
  for (const auto* part : parts) {
    const google::protobuf::Message& now = reflection.GetMessage(after, part);
    if (reflection.GetMessage(before, part).SerializeAsString() != now.SerializeAsString()) {
      reflection.MutableMessage(&changed, part)->CopyFrom(now);
    }
  }
}

}  // namespace guandu::codec
