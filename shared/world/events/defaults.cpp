#include "shared/world/events/defaults.hpp"

#include <fmt/core.h>

namespace guandu::world {
namespace {

EventRow every_year_in(int month, std::string actions) {
  return {0, EventTarget::month, 9000, fmt::format(R"(["Date","==",null,{}])", month),
          std::move(actions)};
}

std::string half_year(std::string_view resource, std::string_view more) {
  return fmt::format(R"([["MergeInheritPointRank"],["ProcessSemiAnnual","{0}"],)"
                     R"(["ProcessIncome","{0}"],["ResetOfficerLock"],["RaiseDisaster"],)"
                     R"(["RandomizeCityTradeRate"]{1}])",
                     resource, more);
}

EventRow announcement(int year, int month, std::string_view text, std::string_view more = "") {
  return {0, EventTarget::month, 2000, fmt::format(R"(["DateRelative","==",{},{}])", year, month),
          fmt::format(R"([["NoticeToHistoryLog","<S>{}</>",6]{},["DeleteEvent"]])", text, more)};
}

}  // namespace

const std::vector<EventRow>& default_rows() {
  constexpr const char* quarter = R"([["ResetOfficerLock"],["RaiseDisaster"]])";
  static const std::vector<EventRow> rows{
      {0, EventTarget::pre_month, 9000, "true", R"([["UpdateCitySupply"],["ProcessWarIncome"]])"},
      every_year_in(1, half_year("gold", R"(,["NewYear"],["AssignGeneralSpeciality"])")),
      every_year_in(4, quarter),
      every_year_in(7, half_year("rice", "")),
      every_year_in(10, quarter),
      announcement(1, 1, "Attacks open in two years."),
      announcement(2, 1, "Attacks open in one year."),
      announcement(2, 7, "Attacks open in six months. Raise your armies."),
      announcement(3, 1, "The peace is over: attacks are open."),
      announcement(4, 1, "From now on, officers who change masters are trusted less.",
                   R"(,["AddGlobalBetray",1,0],["AddGlobalBetray",1,1])"),
      {0, EventTarget::month, 1000, "true", R"([["UpdateNationLevel"],["ProvideNPCTroopLeader"]])"},
      {0, EventTarget::united, 5000, "true", R"([["MergeInheritPointRank"]])"},
  };
  return rows;
}

const EventRow& default_initial_event() {
  static const EventRow row{
      .condition = "true",
      .actions = R"([["NoticeToHistoryLog","<S>Welcome. Three years of peace begin.</>",6]])"};
  return row;
}

}  // namespace guandu::world
