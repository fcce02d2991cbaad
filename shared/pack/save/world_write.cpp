// Written after every month, so it goes straight to text and builds no tree.
#include <fmt/format.h>

#include "shared/pack/save/world_format.hpp"
#include "shared/world/words.hpp"

namespace guandu::pack {
namespace {

class WorldWriter {
 public:
  std::string text_of(const world::World& world) && {
    // About what a city or an officer takes.
    out_.reserve(400 * (world.cities.size() + world.officers.size() + world.nations.size() + 1));
    put(world);
    return std::move(out_);
  }

 private:
  template <typename Value>
  void field(std::string_view key, const Value& value) {
    out_ += out_.back() == '{' ? "\"" : ",\"";
    out_ += key;
    out_ += "\":";
    put(value);
  }

  void put(int number) { out_ += fmt::format_int(number).c_str(); }
  void put(bool truth) { out_ += truth ? "true" : "false"; }
  void put(std::string_view text) { append_quoted(out_, text); }
  void put(CityId id) { put(number_of(id)); }
  void put(NationId id) { put(number_of(id)); }
  void put(OfficerId id) { put(number_of(id)); }
  void put(Hook hook) { put(find_where(hook_names, &HookNames::hook, hook)->name); }
  void put(world::Work work) { put(key_of(work)); }
  void put(Date date) { put(std::vector{date.year, date.month}); }

  template <typename Value>
  void put(const std::optional<Value>& value) {
    if (value) {
      put(*value);
    } else {
      out_ += "null";
    }
  }

  template <typename Value>
  void put(const std::vector<Value>& values) {
    out_ += '[';
    for (const Value& value : values) {
      if (&value != values.data()) out_ += ',';
      put(value);
    }
    out_ += ']';
  }

  void put(const world::City& city) {
    out_ += '{';
    field("id", city.id);
    field("name", city.name);
    field("level", city.level);
    field("nation", city.nation);
    field("pop", city.pop.value);
    field("pop_max", city.pop.max);
    for (const world::Work work : world::all_works) {
      field(key_of(work), city[work].value);
      field(key_of_max(work), city[work].max);
    }
    field("trust", city.trust.value);
    field("trade", city.trade);
    field("supplied", city.supplied);
    field("dead", city.dead);
    field("fortune", fortune_names.at(static_cast<std::size_t>(city.fortune)));
    field("officer_lock", city.officer_lock);
    field("neighbours", city.neighbours);
    out_ += '}';
  }

  void put(const world::Nation& nation) {
    out_ += '{';
    field("id", nation.id);
    field("name", nation.name);
    field("color", nation.color);
    field("description", nation.description);
    field("capital", nation.capital);
    field("level", nation.level);
    field("gold", nation.treasury.gold);
    field("rice", nation.treasury.rice);
    field("tax", nation.tax);
    field("bill", nation.bill);
    field("scout_blocked", nation.scout_blocked);
    field("chief_lock", nation.chief_lock);
    field("invader", nation.invader);
    out_ += '}';
  }

  void put(const world::Officer& officer) {
    out_ += '{';
    field("id", officer.id);
    field("name", officer.name);
    field("nation", officer.nation);
    field("city", officer.city);
    field("kind", officer_kind_names.at(static_cast<std::size_t>(officer.kind)));
    for (const OfficerFigure& figure : officer_figures) field(figure.key, officer.*figure.field);
    field("gold", officer.purse.gold);
    field("rice", officer.purse.rice);
    field("post_city", officer.post_city);
    field("troop", officer.troop);
    field("domestic_speciality", officer.domestic_speciality);
    field("war_speciality", officer.war_speciality);
    out_ += '}';
  }

  void put(const world::Candidate& candidate) {
    out_ += '{';
    field("nation", candidate.nation);
    field("name", candidate.name);
    field("won", candidate.won);
    out_ += '}';
  }

  void put(const world::Ticket& ticket) {
    out_ += '{';
    field("officer", ticket.officer);
    field("nations", ticket.nations);
    field("stake", ticket.stake);
    field("payout", ticket.payout);
    out_ += '}';
  }

  void put(const world::Bet& bet) {
    out_ += '{';
    field("id", bet.id);
    field("picks", bet.picks);
    field("closes", bet.closes);
    field("bonus", bet.bonus);
    field("finished", bet.finished);
    field("candidates", bet.candidates);
    field("tickets", bet.tickets);
    out_ += '}';
  }

  void put(const world::World& world) {
    out_ += '{';
    field("seed", world.seed);
    field("start_year", world.start_year);
    field("unity", static_cast<int>(world.unity));
    field("block_change_scout", world.block_change_scout);
    field("hooks", world.hooks);
    field("last_nation_id", world.last_nation_id);
    field("last_officer_id", world.last_officer_id);
    field("cities", world.cities);
    field("nations", world.nations);
    field("officers", world.officers);
    field("bets", world.bets);
    out_ += '}';
  }

  std::string out_;
};

}  // namespace

std::string write_world(const world::World& world) { return WorldWriter().text_of(world); }

}  // namespace guandu::pack
