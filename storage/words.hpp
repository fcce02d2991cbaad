// How protobuf values are spelt in readable columns. Private to storage.
#pragma once

#include <string>
#include <string_view>

#include "guandu/v1/battle.pb.h"
#include "guandu/v1/lobby.pb.h"

namespace guandu::storage {

// Empty for an unspecified value.
std::string_view name_of(v1::Team team);
std::string_view name_of(v1::Stage stage);
std::string_view name_of(v1::Ending ending);
std::string_view name_of(v1::Difficulty difficulty);

v1::RoomKind room_kind_named(std::string_view name);
v1::Team team_named(std::string_view name);
v1::Ending ending_named(std::string_view name);
v1::Difficulty difficulty_named(std::string_view name);

std::string as_json(const google::protobuf::Message& message);
// Throws Damage, saying that `what` cannot be parsed.
void read_json(const std::string& json, google::protobuf::Message& message, const char* what);

// A page's cursor is the last row's number. An empty one, or any other text, starts from the top.
std::int64_t row_before(const std::string& cursor);

}  // namespace guandu::storage
