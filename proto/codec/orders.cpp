#include "proto/codec/orders.hpp"

namespace guandu::codec {
namespace {

template <typename Message, typename Order>
Message& with_unit(Message* message, const Order& order) {
  message->set_unit_id(to_proto(order.unit));
  return *message;
}

template <typename Message, typename Order>
Message& with_target(Message* message, const Order& order) {
  with_unit(message, order).set_target_id(to_proto(order.target));
  return *message;
}

void put_aim(v1::UseSkill& out, const battle::Aim& aim) {
  std::visit(Overloaded{
                 [&](UnitId target) { out.set_target_id(to_proto(target)); },
                 [&](Cell cell) { *out.mutable_cell() = to_proto(cell); },
                 [&](Facing direction) { out.set_direction(to_proto(direction)); },
             },
             aim);
}

void put_load(v1::Drop& out, const battle::Drop& drop) {
  std::visit(Overloaded{
                 [&](const std::string& item_id) { out.set_item_id(item_id); },
                 [&](Serial serial) { out.set_serial(to_proto(serial)); },
             },
             drop.what);
}

template <typename Rename>
void rename_units(battle::Order& order, Rename rename) {
  std::visit(
      [&](auto& kind) {
        if constexpr (requires { kind.unit; }) kind.unit = rename(kind.unit);
        if constexpr (requires { kind.target; }) kind.target = rename(kind.target);
        if constexpr (requires { kind.aim; }) {
          if (auto* target = std::get_if<UnitId>(&kind.aim)) *target = rename(*target);
        }
      },
      order);
}

}  // namespace

void put_order(v1::BattleCommand& out, const battle::Order& order) {
  using namespace battle;
  std::visit(Overloaded{
                 [&](const Move& move) {
                   put(*with_unit(out.mutable_move(), move).mutable_to(), move.to);
                   out.mutable_move()->set_wary(move.wary);
                 },
                 [&](const Attack& attack) { with_target(out.mutable_attack(), attack); },
                 [&](const UseSkill& use) {
                   with_unit(out.mutable_use_skill(), use).set_skill_id(use.skill_id);
                   put_aim(*out.mutable_use_skill(), use.aim);
                 },
                 [&](const UseItem& use) {
                   with_target(out.mutable_use_item(), use).set_item_id(use.item_id);
                 },
                 [&](const Equip& equip) {
                   with_unit(out.mutable_equip(), equip).set_slot(to_proto(equip.slot));
                   out.mutable_equip()->set_serial(to_proto(equip.serial));
                 },
                 [&](const Wait& wait) {
                   with_unit(out.mutable_wait(), wait);
                   if (wait.facing) out.mutable_wait()->set_facing(to_proto(*wait.facing));
                 },
                 [&](const Undo& undo) { with_unit(out.mutable_undo(), undo); },
                 [&](const EndPhase&) { out.mutable_end_phase(); },
                 [&](const SetFielded& set) {
                   with_unit(out.mutable_set_fielded(), set).set_fielded(set.fielded);
                 },
                 [&](const Place& place) {
                   *with_unit(out.mutable_place(), place).mutable_to() = to_proto(place.to);
                 },
                 [&](const HandOver& gift) {
                   with_unit(out.mutable_hand_over(), gift).set_seat(number_of(gift.to));
                 },
                 [&](const Resign&) { out.mutable_resign(); },
                 [&](const Crouch& crouch) {
                   with_unit(out.mutable_crouch(), crouch).set_crouching(crouch.crouching);
                 },
                 [&](const PickUp& pick) {
                   with_unit(out.mutable_pick_up(), pick).set_item_id(pick.item_id);
                 },
                 [&](const Drop& drop) { put_load(with_unit(out.mutable_drop(), drop), drop); },
                 [&](const Escape& escape) { with_unit(out.mutable_escape(), escape); },
                 [&](const Unready&) { out.mutable_unready(); },
                 [](const Draw&) {},
                 [](const Tick&) {},
             },
             order);
}

v1::BattleCommand encode_order(const battle::Order& order) {
  v1::BattleCommand out;
  put_order(out, order);
  return out;
}

std::optional<battle::Order> decode_order(const v1::BattleCommand& command) {
  using namespace battle;
  using Kind = v1::BattleCommand;
  const auto unit = [](const auto& message) { return UnitId{message.unit_id()}; };
  const auto target = [](const auto& message) { return UnitId{message.target_id()}; };
  switch (command.kind_case()) {
    case Kind::kMove:
      if (!command.move().has_to()) break;
      return Move{unit(command.move()), from_proto(command.move().to()), command.move().wary()};
    case Kind::kAttack: return Attack{unit(command.attack()), target(command.attack())};
    case Kind::kUseSkill:
      if (const auto aim = decode_aim(command.use_skill())) {
        return UseSkill{unit(command.use_skill()), command.use_skill().skill_id(), *aim};
      }
      break;
    case Kind::kUseItem: {
      const v1::UseItem& use = command.use_item();
      return UseItem{unit(use), use.item_id(), target(use)};
    }
    case Kind::kEquip:
      if (const auto slot = from_proto(command.equip().slot())) {
        return Equip{unit(command.equip()), *slot, Serial{command.equip().serial()}};
      }
      break;
    case Kind::kWait:
      if (!v1::Facing_IsValid(command.wait().facing())) break;
      return Wait{unit(command.wait()), from_proto(command.wait().facing())};
    case Kind::kUndo: return Undo{unit(command.undo())};
    case Kind::kEndPhase: return EndPhase{};
    case Kind::kSetFielded:
      return SetFielded{unit(command.set_fielded()), command.set_fielded().fielded()};
    case Kind::kPlace:
      if (!command.place().has_to()) break;
      return Place{unit(command.place()), from_proto(command.place().to())};
    case Kind::kHandOver:
      return HandOver{unit(command.hand_over()),
                      static_cast<SeatId>(std::min(command.hand_over().seat(), seat_count))};
    case Kind::kResign: return Resign{};
    case Kind::kCrouch: return Crouch{unit(command.crouch()), command.crouch().crouching()};
    case Kind::kPickUp: return PickUp{unit(command.pick_up()), command.pick_up().item_id()};
    case Kind::kDrop:
      if (command.drop().has_serial()) {
        return Drop{unit(command.drop()), Serial{command.drop().serial()}};
      }
      return Drop{unit(command.drop()), command.drop().item_id()};
    case Kind::kEscape: return Escape{unit(command.escape())};
    case Kind::kUnready: return Unready{};
    case Kind::KIND_NOT_SET: break;
  }
  return std::nullopt;
}

v1::BattleCommand encode_order(const battle::View& view, battle::Order order) {
  rename_units(order, [&](UnitId id) { return UnitId{view.alias_of(id)}; });
  return encode_order(order);
}

std::optional<battle::Order> decode_order(const battle::View& view,
                                          const v1::BattleCommand& command) {
  std::optional<battle::Order> order = decode_order(command);
  if (order) rename_units(*order, [&](UnitId alias) { return view.id_behind(to_proto(alias)); });
  return order;
}

}  // namespace guandu::codec
