// A save's world: its calendar, cities, nations, officers and bets.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/base/date.hpp"
#include "shared/base/fixed.hpp"
#include "shared/content/world.hpp"

namespace guandu::world {

inline constexpr int max_holding = 999'999'999;
inline constexpr int max_stat = 150;
inline constexpr int max_injury = 80;
inline constexpr int max_betray = 9;
inline constexpr int max_unique_items = 4;
inline constexpr int max_nation_level = 7;
inline constexpr Range tax_range{5, 30};
inline constexpr Range bill_range{20, 200};
inline constexpr Range trade_range{95, 105};
// No more are created beyond this.
inline constexpr std::size_t max_officers = 5000;

inline constexpr int free_rank = 0;
inline constexpr int ordinary_rank = 1;
inline constexpr Range post_ranks{2, 4};
inline constexpr Range chief_ranks{5, 11};
inline constexpr int ruler_rank = 12;

enum class Work : std::uint8_t { agri, comm, secu, def, wall };

inline constexpr std::array all_works{Work::agri, Work::comm, Work::secu, Work::def, Work::wall};

// A figure from 0 to its maximum.
struct Gauge {
  int value = 0;
  int max = 0;

  void set(Fixed to) { value = to.rounded_into(0, max); }
  void scale(Fixed factor) { set(value * factor); }
  Fixed fullness() const { return Fixed(value) / max; }
  bool operator==(const Gauge&) const = default;
};

enum class Fortune : std::uint8_t {
  none,
  harvest,
  boom,
  cold,
  plague,
  earthquake,
  typhoon,
  flood,
  famine,
  bandits,
};

struct City {
  CityId id = CityId::none;
  std::string name;
  int level = 5;
  std::vector<CityId> neighbours;
  NationId nation = NationId::none;
  Gauge pop;
  std::array<Gauge, all_works.size()> works{};
  Gauge trust{50, 100};
  // Gold for 100 rice; unset without a market.
  std::optional<int> trade = 100;
  bool supplied = true;
  // The casualties of its battles, until they are tended.
  int dead = 0;
  Fortune fortune = Fortune::none;
  bool officer_lock = false;

  Gauge& operator[](Work work) { return works[static_cast<std::size_t>(work)]; }
  const Gauge& operator[](Work work) const { return works[static_cast<std::size_t>(work)]; }
  bool operator==(const City&) const = default;
};

enum class Resource : std::uint8_t { gold, rice };

struct Purse {
  int gold = 0;
  int rice = 0;

  int& operator[](Resource resource) { return resource == Resource::gold ? gold : rice; }
  int operator[](Resource resource) const { return resource == Resource::gold ? gold : rice; }
  void add(Resource resource, Fixed amount) {
    (*this)[resource] = ((*this)[resource] + amount).rounded_into(0, max_holding);
  }
  bool operator==(const Purse&) const = default;
};

struct Nation {
  NationId id = NationId::none;
  std::string name;
  std::string color;
  std::string description;
  // None only while it has no city.
  CityId capital = CityId::none;
  int level = 1;
  Purse treasury;
  int tax = 15;
  int bill = 100;
  bool scout_blocked = false;
  bool chief_lock = false;
  bool invader = false;

  bool operator==(const Nation&) const = default;
};

enum class OfficerKind : std::uint8_t { regular, local, leader, invader };

struct Officer {
  OfficerId id = OfficerId::none;
  std::string name;
  NationId nation = NationId::none;
  // None only in a world without cities.
  CityId city = CityId::none;
  OfficerKind kind = OfficerKind::regular;
  int leadership = 50;
  int strength = 50;
  int intel = 50;
  int rank = free_rank;
  CityId post_city = CityId::none;
  int age = 20;
  int death_year = 300;
  // Years served.
  int belong = 0;
  int dedication = 0;
  Purse purse{1000, 1000};
  int crew = 0;
  int train = 0;
  int morale = 0;
  int injury = 0;
  int betray = 0;
  // A troop goes by its leader's id.
  OfficerId troop = OfficerId::none;
  std::optional<Work> domestic_speciality;
  // A skill's id.
  std::string war_speciality;
  // The ages at which the two unlock.
  int domestic_age = 0;
  int war_age = 0;
  int unique_items = 0;
  int points = 0;
  int score = 0;

  bool leads_troop() const { return troop == id; }
  int in_effect(int stat) const { return (stat * (100 - injury) / 100) + (5 * unique_items); }
  int most_crew() const { return 100 * in_effect(leadership); }
  bool operator==(const Officer&) const = default;
};

struct Candidate {
  NationId nation = NationId::none;
  std::string name;
  // Set when the bet is finished.
  bool won = false;

  bool operator==(const Candidate&) const = default;
};

struct Ticket {
  OfficerId officer = OfficerId::none;
  // Ascending.
  std::vector<NationId> nations;
  int stake = 0;
  int payout = 0;

  bool operator==(const Ticket&) const = default;
};

struct Bet {
  int id = 0;
  int picks = 1;
  std::vector<Candidate> candidates;
  // The first month in which it takes no ticket.
  Date closes;
  int bonus = 0;
  bool finished = false;
  std::vector<Ticket> tickets;

  bool is_open(Date today) const { return !finished && today < closes; }
  bool operator==(const Bet&) const = default;
};

enum class Unity : std::uint8_t { playing, invasion, unified, invasion_over };

// Every list is by ascending id, and ids are never reused.
struct World {
  Date date;
  int start_year = 180;
  // Secret.
  std::string seed;
  bool block_change_scout = false;
  Unity unity = Unity::playing;
  std::vector<Hook> hooks;
  // City n and bet n are at index n - 1.
  std::vector<City> cities;
  std::vector<Bet> bets;
  std::vector<Nation> nations;
  std::vector<Officer> officers;
  int last_nation_id = 0;
  int last_officer_id = 0;
  int last_event_id = 0;

  City& city(CityId id) { return cities[number_of(id) - 1]; }
  const City& city(CityId id) const { return cities[number_of(id) - 1]; }
  bool has(CityId id) const { return number_of(id) >= 1 && number_of(id) <= std::ssize(cities); }
  // Null if there is none. Adding or removing one moves the others of its kind.
  Nation* find(NationId id) { return with_id(nations, id); }
  const Nation* find(NationId id) const { return with_id(nations, id); }
  Officer* find(OfficerId id) { return with_id(officers, id); }
  const Officer* find(OfficerId id) const { return with_id(officers, id); }

  int years_played() const { return date.year - start_year; }
  Date war_begins() const { return {start_year + 3, 1}; }
  bool is_over() const { return unity == Unity::unified || unity == Unity::invasion_over; }
  bool operator==(const World&) const = default;

 private:
  template <typename List, typename Id>
  static auto with_id(List& list, Id id) -> decltype(list.data()) {
    const auto found = std::ranges::lower_bound(list, id, {}, &List::value_type::id);
    return found != list.end() && found->id == id ? &*found : nullptr;
  }
};

}  // namespace guandu::world
