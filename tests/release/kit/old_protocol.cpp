#include "tests/release/kit/old_protocol.hpp"

#include <google/protobuf/descriptor.pb.h>
#include <google/protobuf/util/json_util.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "tests/support/files.hpp"

namespace guandu::test {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// Where a value that the server has made up first appears.
const std::set<std::string> minting_fields{"guandu.v1.Account.id",
                                           "guandu.v1.Welcome.token",
                                           "guandu.v1.Device.id",
                                           "guandu.v1.RoomFound.room_id",
                                           "guandu.v1.RoomFound.invitation",
                                           "guandu.v1.BattleInfo.invitation",
                                           "guandu.v1.SaveStatus.battle_id",
                                           "guandu.v1.Table.rematch_room_id",
                                           "guandu.v1.ChatLine.id"};
// A client passes these on without reading them.
const std::set<std::string> opaque_fields{"guandu.v1.Error.message", "guandu.v1.Export.json"};

std::vector<const FieldDescriptor*> fields_set_in(const Message& message) {
  std::vector<const FieldDescriptor*> fields;
  message.GetReflection()->ListFields(message, &fields);
  return fields;
}

}  // namespace

OldProtocol::OldProtocol(const std::filesystem::path& fixtures) {
  google::protobuf::FileDescriptorSet image;
  const bool parsed = image.ParseFromString(read_file(fixtures / "protocol.binpb"));
  const auto builds = [this](const auto& file) { return pool_.BuildFile(file) != nullptr; };
  if (!parsed || !std::all_of(image.file().begin(), image.file().end(), builds))
    throw std::runtime_error("cannot read the protocol in " + fixtures.string());
}

OldMessage OldProtocol::read(const std::string& type, const std::string& bytes, bool json) {
  OldMessage message(
      factory_.GetPrototype(pool_.FindMessageTypeByName("guandu.v1." + type))->New());
  google::protobuf::util::JsonParseOptions options;
  options.ignore_unknown_fields = true;
  const bool parsed =
      json ? google::protobuf::util::JsonStringToMessage(bytes, message.get(), options).ok()
           : message->ParseFromString(bytes);
  if (!parsed) throw std::runtime_error("an older client cannot read this " + type);
  message->DiscardUnknownFields();
  return message;
}

std::vector<OldMessage> OldProtocol::messages_in(const std::string& frame, bool json) {
  const OldMessage whole = read("ServerFrame", frame, json);
  const FieldDescriptor* list = whole->GetDescriptor()->FindFieldByName("messages");
  std::vector<OldMessage> messages;
  for (int index = 0; index < whole->GetReflection()->FieldSize(*whole, list); ++index) {
    const Message& message = whole->GetReflection()->GetRepeatedMessage(*whole, list, index);
    if (message.ByteSizeLong() > 0) messages.emplace_back(message.New())->CopyFrom(message);
  }
  return messages;
}

std::string Aliases::stand_in(const FieldDescriptor& field, const std::string& value) {
  if (opaque_fields.contains(field.full_name())) return "set";
  const auto number = std::ranges::find(minted_, value) - minted_.begin();
  if (number == std::ssize(minted_)) {
    if (!minting_fields.contains(field.full_name())) return value;
    minted_.push_back(value);
  }
  return '#' + std::to_string(number);
}

void Aliases::disguise(Message& message) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  for (const FieldDescriptor* field : fields_set_in(message)) {
    const int count = field->is_repeated() ? reflection.FieldSize(message, field) : 0;
    const bool is_message = field->type() == FieldDescriptor::TYPE_MESSAGE;
    const bool is_text = field->type() == FieldDescriptor::TYPE_STRING;
    if (is_message && count > 0) {
      for (int index = 0; index < count; ++index)
        disguise(*reflection.MutableRepeatedMessage(&message, field, index));
    } else if (is_message) {
      disguise(*reflection.MutableMessage(&message, field));
    } else if (is_text && count > 0) {
      std::vector<std::string> texts(count);
      for (int index = 0; index < count; ++index)
        texts[index] = stand_in(*field, reflection.GetRepeatedString(message, field, index));
      // These come in the order of their ids.
      if (field->full_name() == "guandu.v1.Presence.account_ids") std::ranges::sort(texts);
      for (int index = 0; index < count; ++index)
        reflection.SetRepeatedString(&message, field, index, texts[index]);
    } else if (is_text) {
      reflection.SetString(&message, field, stand_in(*field, reflection.GetString(message, field)));
    } else if (field->name() == "service_time_ms") {
      // On a new server it may still be 0.
      reflection.ClearField(&message, field);
    } else if (field->name().ends_with("_ms")) {
      reflection.SetInt64(&message, field, 1);
    }
  }
}

std::string Aliases::translate(std::string bytes, const Aliases& other) const {
  for (std::size_t number = 0; number < minted_.size(); ++number) {
    const std::string& from = minted_[number];
    const std::string& to = other.minted_.at(number);
    for (std::size_t at = 0; (at = bytes.find(from, at)) != std::string::npos; at += to.size()) {
      if (from.size() != to.size()) throw std::runtime_error("an id has another length: " + to);
      bytes.replace(at, from.size(), to);
    }
  }
  return bytes;
}

}  // namespace guandu::test
