#pragma once

#include <google/protobuf/descriptor.h>
#include <google/protobuf/dynamic_message.h>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace guandu::test {

using OldMessage = std::unique_ptr<google::protobuf::Message>;

// Reads as a client of an earlier release would: what has been added since is not there for it.
// It has to outlive its messages.
class OldProtocol {
 public:
  explicit OldProtocol(const std::filesystem::path& fixtures);

  // `type` is a name within guandu.v1.
  OldMessage read(const std::string& type, const std::string& bytes, bool json = false);
  // Without those of a kind that it does not know.
  std::vector<OldMessage> messages_in(const std::string& frame, bool json);

 private:
  google::protobuf::DescriptorPool pool_;
  google::protobuf::DynamicMessageFactory factory_{&pool_};
};

// Takes out of a server's messages what differs from one run to the next. Ids and tokens become
// numbers, in the order of their first appearance; times and sentences only say that they are set.
class Aliases {
 public:
  void disguise(google::protobuf::Message& message);
  // Puts the other run's ids and tokens in the place of this one's, and changes no other byte.
  std::string translate(std::string bytes, const Aliases& other) const;

 private:
  std::string stand_in(const google::protobuf::FieldDescriptor& field, const std::string& value);

  std::vector<std::string> minted_;
};

}  // namespace guandu::test
