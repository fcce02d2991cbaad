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

}  // namespace

v1::Equip to_proto(const battle::Equip& equip) {
  v1::Equip out;
  with_unit(&out, equip).set_slot(to_proto(equip.slot));
  out.set_serial(to_proto(equip.serial));
  return out;
}

v1::BattleCommand encode_order(const battle::Order& order) {
  using namespace battle;
  v1::BattleCommand out;
  std::visit(Overloaded{
                 [&](const Move& move) {
                   *with_unit(out.mutable_move(), move).mutable_to() = to_proto(move.to);
                 },
                 [&](const Attack& attack) { with_target(out.mutable_attack(), attack); },
                 [&](const UseSkill& use) {
                   with_target(out.mutable_use_skill(), use).set_skill_id(use.skill_id);
                 },
                 [&](const UseItem& use) {
                   with_target(out.mutable_use_item(), use).set_item_id(use.item_id);
                 },
                 [&](const Equip& equip) { *out.mutable_equip() = to_proto(equip); },
                 [&](const Wait& wait) { with_unit(out.mutable_wait(), wait); },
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
             },
             order);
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
      return Move{unit(command.move()), from_proto(command.move().to())};
    case Kind::kAttack: return Attack{unit(command.attack()), target(command.attack())};
    case Kind::kUseSkill: {
      const v1::UseSkill& use = command.use_skill();
      return UseSkill{unit(use), use.skill_id(), target(use)};
    }
    case Kind::kUseItem: {
      const v1::UseItem& use = command.use_item();
      return UseItem{unit(use), use.item_id(), target(use)};
    }
    case Kind::kEquip:
      if (const auto slot = from_proto(command.equip().slot())) {
        return Equip{unit(command.equip()), *slot, Serial{command.equip().serial()}};
      }
      break;
    case Kind::kWait: return Wait{unit(command.wait())};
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
    case Kind::KIND_NOT_SET: break;
  }
  return std::nullopt;
}

}  // namespace guandu::codec
