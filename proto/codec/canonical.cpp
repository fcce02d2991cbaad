#include "proto/codec/canonical.hpp"

#include <stdexcept>
#include <vector>

namespace guandu::codec {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// `index` is negative for a field that is not repeated.
std::string canonical_value(const Message& message, const FieldDescriptor* field, int index) {
  const google::protobuf::Reflection& read = *message.GetReflection();
  const bool single = index < 0;
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_INT32:
      return std::to_string(single ? read.GetInt32(message, field)
                                   : read.GetRepeatedInt32(message, field, index));
    case FieldDescriptor::CPPTYPE_UINT32:
      return std::to_string(single ? read.GetUInt32(message, field)
                                   : read.GetRepeatedUInt32(message, field, index));
    case FieldDescriptor::CPPTYPE_BOOL:
      return (single ? read.GetBool(message, field) : read.GetRepeatedBool(message, field, index))
                 ? "1"
                 : "0";
    case FieldDescriptor::CPPTYPE_ENUM:
      return std::to_string(single ? read.GetEnumValue(message, field)
                                   : read.GetRepeatedEnumValue(message, field, index));
    case FieldDescriptor::CPPTYPE_STRING: {
      const std::string text =
          single ? read.GetString(message, field) : read.GetRepeatedString(message, field, index);
      return std::to_string(text.size()) + '"' + text;
    }
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return canonical_text(single ? read.GetMessage(message, field)
                                   : read.GetRepeatedMessage(message, field, index));
    default: throw std::logic_error("no canonical form for " + field->full_name());
  }
}

}  // namespace

std::string canonical_text(const Message& message) {
  // Listed by field number.
  std::vector<const FieldDescriptor*> fields;
  message.GetReflection()->ListFields(message, &fields);
  std::string text = "{";
  for (const FieldDescriptor* field : fields) {
    const int count = field->is_repeated() ? message.GetReflection()->FieldSize(message, field) : 1;
    for (int index = 0; index < count; ++index) {
      text += std::to_string(field->number()) + ':';
      text += canonical_value(message, field, field->is_repeated() ? index : -1) + ';';
    }
  }
  return text + '}';
}

}  // namespace guandu::codec
