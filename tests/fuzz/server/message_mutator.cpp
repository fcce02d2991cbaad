#include "tests/fuzz/server/message_mutator.hpp"

#include <array>
#include <limits>

#include "shared/pack/json/unicode.hpp"

namespace guandu::fuzz {
namespace {

using Field = google::protobuf::FieldDescriptor;
using google::protobuf::Message;

int some_number(int old, Chance& chance) {
  using Limits = std::numeric_limits<int>;
  constexpr std::array edges{-1,   30,     100,    255,           256,          1000,
                             3600, 20'160, 65'536, Limits::max(), Limits::min()};
  if (chance.one_in(8)) return chance.one_of(edges);
  if (chance.one_in(3)) return (old % 100'000) + (chance.one_in(2) ? 1 : -1);
  return static_cast<int>(chance.below(chance.one_in(2) ? 6 : 24));
}

std::string some_text(const std::string& old, const Field& field,
                      const std::vector<std::string>& words, Chance& chance) {
  const bool is_file = field.type() == Field::TYPE_BYTES;
  if (!is_file && !chance.one_in(4)) return chance.one_of(words);
  if (!is_file && chance.one_in(8)) return std::string(std::size_t{1} << chance.below(11), 'x');
  const std::string bytes = chance.scramble(old);
  // Protobuf would complain of writing anything else.
  return is_file ? bytes : pack::decode(bytes).text;
}

void mutate_number(Message& message, const Field& field, Chance& chance) {
  const auto& access = *message.GetReflection();
  switch (field.cpp_type()) {
    case Field::CPPTYPE_BOOL:
      access.SetBool(&message, &field, !access.GetBool(message, &field));
      break;
    case Field::CPPTYPE_ENUM:
      access.SetEnumValue(&message, &field,
                          chance.one_in(8)
                              ? some_number(0, chance)
                              : static_cast<int>(chance.below(field.enum_type()->value_count())));
      break;
    case Field::CPPTYPE_INT32:
      access.SetInt32(&message, &field, some_number(access.GetInt32(message, &field), chance));
      break;
    case Field::CPPTYPE_UINT32:
      if (field.is_repeated()) {
        access.AddUInt32(&message, &field, some_number(0, chance));
      } else {
        access.SetUInt32(&message, &field,
                         some_number(static_cast<int>(access.GetUInt32(message, &field)), chance));
      }
      break;
    default: require(false, "the mutator knows every type that a client sends", field.full_name());
  }
}

void mutate_field(Message& message, const Field& field, const std::vector<std::string>& words,
                  Chance& chance) {
  const auto& access = *message.GetReflection();
  if (field.cpp_type() == Field::CPPTYPE_STRING) {
    access.SetString(&message, &field,
                     some_text(access.GetString(message, &field), field, words, chance));
  } else if (field.cpp_type() != Field::CPPTYPE_MESSAGE) {
    mutate_number(message, field, chance);
  } else if (!field.is_repeated() && access.HasField(message, &field)) {
    mutate_message(*access.MutableMessage(&message, &field), words, chance);
  } else {
    // A new part with nothing in it would seldom get far.
    Message& part = field.is_repeated() ? *access.AddMessage(&message, &field)
                                        : *access.MutableMessage(&message, &field);
    const auto& type = *part.GetDescriptor();
    for (int index = 0; index < type.field_count(); ++index) {
      const auto* choice = type.field(index)->containing_oneof();
      // Each member of a oneof is then as likely as the next to be the one that stays.
      if (choice == nullptr ? !chance.one_in(5)
                            : chance.one_in(type.field(index)->index_in_oneof() + 1)) {
        mutate_field(part, *type.field(index), words, chance);
      }
    }
  }
}

}  // namespace

void mutate_message(Message& message, const std::vector<std::string>& words, Chance& chance) {
  const auto& type = *message.GetDescriptor();
  if (type.field_count() == 0) return;
  std::vector<const Field*> present;
  message.GetReflection()->ListFields(message, &present);
  if (present.empty() || chance.one_in(4)) {
    mutate_field(message, *type.field(static_cast<int>(chance.below(type.field_count()))), words,
                 chance);
  } else if (chance.one_in(16)) {
    message.GetReflection()->ClearField(&message, chance.one_of(present));
  } else {
    mutate_field(message, *chance.one_of(present), words, chance);
  }
}

}  // namespace guandu::fuzz
