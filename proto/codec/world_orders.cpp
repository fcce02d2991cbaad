#include "proto/codec/world_orders.hpp"

#include "proto/codec/world_view.hpp"

namespace guandu::codec {
namespace {

struct DeedWriter {
  void operator()(const world::Develop& deed) const {
    out.mutable_develop()->set_work(work_on_the_wire(deed.work));
  }
  void operator()(const world::Recruit& deed) const { out.mutable_recruit()->set_crew(deed.crew); }
  void operator()(const world::Move& deed) const {
    out.mutable_move()->set_city_id(number_of(deed.city));
  }
  void operator()(const world::Assign& deed) const {
    out.mutable_assign()->set_officer_id(number_of(deed.officer));
    out.mutable_assign()->set_city_id(number_of(deed.city));
    out.mutable_assign()->set_rank(deed.rank);
  }
  void operator()(const world::JoinTroop& deed) const {
    out.mutable_join_troop()->set_officer_id(number_of(deed.officer));
  }
  void operator()(const world::LeaveTroop&) const { out.mutable_leave_troop(); }
  void operator()(const world::Trade& deed) const { out.mutable_trade()->set_rice(deed.rice); }
  void operator()(const world::PlaceBet& deed) const {
    out.mutable_bet()->set_bet_id(deed.bet);
    for (const NationId nation : deed.nations) out.mutable_bet()->add_nation_ids(number_of(nation));
    out.mutable_bet()->set_stake(deed.stake);
  }
  void operator()(const world::Hire& deed) const {
    out.mutable_hire()->set_officer_id(number_of(deed.officer));
  }
  void operator()(const world::SetPolicy& deed) const {
    out.mutable_policy()->set_tax(deed.tax);
    out.mutable_policy()->set_bill(deed.bill);
    if (deed.scout_blocked) out.mutable_policy()->set_hiring_blocked(*deed.scout_blocked);
  }
  void operator()(const world::Attack& deed) const {
    out.mutable_attack()->set_city_id(number_of(deed.city));
    out.mutable_attack()->set_in_person(deed.in_person);
  }

  v1::WorldOrder& out;
};

std::optional<world::Deed> deed_in(const v1::WorldOrder& order) {
  const auto city = [](const auto& deed) { return static_cast<CityId>(deed.city_id()); };
  const auto officer = [](const auto& deed) { return static_cast<OfficerId>(deed.officer_id()); };
  using Kind = v1::WorldOrder;
  switch (order.kind_case()) {
    case Kind::kDevelop:
      for (const world::Work work : world::all_works) {
        if (work_on_the_wire(work) == order.develop().work()) return world::Develop{work};
      }
      break;
    case Kind::kRecruit: return world::Recruit{order.recruit().crew()};
    case Kind::kMove: return world::Move{city(order.move())};
    case Kind::kAssign:
      return world::Assign{officer(order.assign()), city(order.assign()), order.assign().rank()};
    case Kind::kJoinTroop: return world::JoinTroop{officer(order.join_troop())};
    case Kind::kLeaveTroop: return world::LeaveTroop{};
    case Kind::kTrade: return world::Trade{order.trade().rice()};
    case Kind::kBet: {
      world::PlaceBet bet{.bet = static_cast<int>(order.bet().bet_id()),
                          .stake = order.bet().stake()};
      for (const auto id : order.bet().nation_ids())
        bet.nations.push_back(static_cast<NationId>(id));
      return bet;
    }
    case Kind::kHire: return world::Hire{officer(order.hire())};
    case Kind::kPolicy: {
      const v1::PolicyOrder& policy = order.policy();
      return world::SetPolicy{
          policy.tax(), policy.bill(),
          policy.has_hiring_blocked() ? std::optional(policy.hiring_blocked()) : std::nullopt};
    }
    case Kind::kAttack: return world::Attack{city(order.attack()), order.attack().in_person()};
    case Kind::KIND_NOT_SET: break;
  }
  return std::nullopt;
}

}  // namespace

v1::WorldOrder encode_world_order(const world::Order& order) {
  v1::WorldOrder out;
  out.set_officer_id(number_of(order.officer));
  std::visit(DeedWriter{out}, order.deed);
  return out;
}

std::optional<world::Order> decode_world_order(const v1::WorldOrder& order) {
  std::optional<world::Deed> deed = deed_in(order);
  if (!deed) return std::nullopt;
  return world::Order{static_cast<OfficerId>(order.officer_id()), std::move(*deed)};
}

}  // namespace guandu::codec
