#include "storage/words.hpp"

#include <google/protobuf/util/json_util.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "storage/database.hpp"

namespace guandu::storage {
namespace {

// By the enums' numbers.
constexpr std::array<std::string_view, 4> room_kind_names{"", "save", "battle", "conquest"};
constexpr std::array<std::string_view, 3> team_names{"", "player", "enemy"};
constexpr std::array<std::string_view, 4> stage_names{"", "deployment", "fighting", "finished"};
constexpr std::array<std::string_view, 4> difficulty_names{"", "easy", "normal", "hard"};
constexpr std::array<std::string_view, 7> ending_names{
    "", "fought", "resigned", "out_of_time", "forfeited", "draw_agreed", "called_off"};

template <typename Names>
std::string_view name_among(const Names& names, int number) {
  if (number < 0 || number >= std::ssize(names)) throw Damage("it holds an unknown enum value");
  return names[number];
}

template <typename Enum, typename Names>
Enum value_among(const Names& names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return static_cast<Enum>(found == names.end() ? 0 : found - names.begin());
}

}  // namespace

std::string_view name_of(v1::Team team) { return name_among(team_names, team); }
std::string_view name_of(v1::Stage stage) { return name_among(stage_names, stage); }
std::string_view name_of(v1::Ending ending) { return name_among(ending_names, ending); }
std::string_view name_of(v1::Difficulty difficulty) {
  return name_among(difficulty_names, difficulty);
}

v1::RoomKind room_kind_named(std::string_view name) {
  return value_among<v1::RoomKind>(room_kind_names, name);
}
v1::Team team_named(std::string_view name) { return value_among<v1::Team>(team_names, name); }
v1::Ending ending_named(std::string_view name) {
  return value_among<v1::Ending>(ending_names, name);
}
v1::Difficulty difficulty_named(std::string_view name) {
  return value_among<v1::Difficulty>(difficulty_names, name);
}

std::string as_json(const google::protobuf::Message& message) {
  std::string json;
  google::protobuf::util::JsonPrintOptions options;
  options.preserve_proto_field_names = true;
  if (!google::protobuf::util::MessageToJsonString(message, &json, options).ok()) {
    throw SqlError("a " + message.GetTypeName() + " cannot be written as JSON");
  }
  return json;
}

void read_json(const std::string& json, google::protobuf::Message& message, const char* what) {
  if (!google::protobuf::util::JsonStringToMessage(json, &message).ok()) {
    throw Damage(std::string(what) + " cannot be parsed");
  }
}

std::int64_t row_before(const std::string& cursor) {
  std::int64_t row = std::numeric_limits<std::int64_t>::max();
  std::from_chars(cursor.data(), cursor.data() + cursor.size(), row);
  return row;
}

}  // namespace guandu::storage
