#pragma once

#include <google/protobuf/message.h>

namespace guandu::codec {

// For views whose diffs replace whole parts. `after` has no repeated field set.
void copy_changed_parts(const google::protobuf::Message& before,
                        const google::protobuf::Message& after, google::protobuf::Message& changed);

template <typename View>
View changed_parts(const View& before, const View& after) {
  View changed;
  copy_changed_parts(before, after, changed);
  return changed;
}

}  // namespace guandu::codec
