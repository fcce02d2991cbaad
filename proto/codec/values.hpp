// Small values, to and from protobuf.
#pragma once

#include <optional>
#include <type_traits>

#include "guandu/v1/common.pb.h"
#include "shared/army/career.hpp"
#include "shared/base/date.hpp"
#include "shared/base/ids.hpp"

namespace guandu::codec {

constexpr std::uint32_t to_proto(UnitId id) { return static_cast<std::uint32_t>(id); }
constexpr std::uint32_t to_proto(Serial serial) { return static_cast<std::uint32_t>(serial); }
v1::Team to_proto(std::optional<Team> team);
v1::Slot to_proto(Slot slot);
v1::Facing to_proto(Facing facing);
v1::SkillKind to_proto(SkillKind kind);
v1::Cell to_proto(Cell cell);
v1::Range to_proto(Range range);
v1::Stats to_proto(const Stats& stats);
v1::Date to_proto(Date date);
v1::Line to_proto(const Line& line);
v1::Advancement to_proto(const Advancement& advancement);
v1::Error to_proto(Rejection rejection);

// Unset for an unspecified or unknown number.
std::optional<Team> from_proto(v1::Team team);
std::optional<Slot> from_proto(v1::Slot slot);
std::optional<Facing> from_proto(v1::Facing facing);
Cell from_proto(const v1::Cell& cell);
Range from_proto(const v1::Range& range);
Stats from_proto(const v1::Stats& stats);
Line from_proto(const v1::Line& line);
Advancement from_proto(const v1::Advancement& advancement);

// In place, since cells are the commonest message by far.
inline void put(v1::Cell& out, Cell cell) {
  out.set_x(cell.x);
  out.set_y(cell.y);
}

template <typename Repeated, typename Values>
void add_all(Repeated* repeated, const Values& values) {
  for (const auto& value : values) {
    if constexpr (std::is_same_v<Repeated, google::protobuf::RepeatedPtrField<v1::Cell>>) {
      put(*repeated->Add(), value);
    } else {
      repeated->Add(to_proto(value));
    }
  }
}

// These describe content in full, so that a client needs no pack.
v1::Skill describe_skill(const std::string& skill_id, const Definitions& defs);
v1::Item describe_item(const std::string& item_id, const Definitions& defs);
v1::Inventory describe_inventory(const Inventory& inventory, const Definitions& defs);
v1::Sheet describe_sheet(const Career& career, const Sheet& sheet, const Definitions& defs);

}  // namespace guandu::codec
