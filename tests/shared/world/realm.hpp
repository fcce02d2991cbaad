// A world small enough to work figures out by hand. The number is a city's level; * is a capital.
//
//   Ye* 8 --- Puyang 6 --- Chenliu 5 --- Luoyang* 7 --- Hulao 3 --- Qiang 4
//   (Wei)      (Wei)  \   /  (Shu)         (Shu)       (neutral)   (neutral)
//                     Wan* 5 (Wu)
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "shared/world/draft.hpp"

namespace guandu::world::test {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::Ge;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Le;
using testing::Not;
using testing::SizeIs;

inline constexpr CityId ye{1};
inline constexpr CityId puyang{2};
inline constexpr CityId chenliu{3};
inline constexpr CityId luoyang{4};
inline constexpr CityId hulao{5};
inline constexpr CityId qiang{6};
inline constexpr CityId wan{7};

inline constexpr NationId nobody = NationId::none;
inline constexpr NationId wei{1};
inline constexpr NationId shu{2};
inline constexpr NationId wu{3};

// Home, then leadership / strength / intel.
inline constexpr OfficerId cao_cao{1};   // Ye, 90 / 70 / 80, rules Wei
inline constexpr OfficerId dun{2};       // Puyang, 80 / 90 / 50, of Wei
inline constexpr OfficerId xun_yu{3};    // Puyang, 50 / 30 / 90, of Wei
inline constexpr OfficerId liu_bei{4};   // Luoyang, 70 / 70 / 70, rules Shu
inline constexpr OfficerId guan_yu{5};   // Chenliu, 90 / 95 / 60, of Shu
inline constexpr OfficerId sun_jian{6};  // Wan, 80 / 80 / 60, rules Wu
inline constexpr OfficerId xu_shu{7};    // Puyang, 60 / 60 / 90, free

// It starts in 180 and has no rows. Each treasury holds 10,000 of both resources.
WorldScenario tiny_scenario();
WorldScenario tiny_scenario_with_default_rows();

struct Realm : Draft {
  // In month 5 of 184, with everything as it was founded.
  Realm();
  // In its first month.
  explicit Realm(const WorldScenario& scenario, const std::string& seed = "secret");

  City& at(CityId id) { return world.city(id); }
  Nation& at(NationId id);
  Officer& at(OfficerId id);

  // Returns the row's id. `actions` are JSON, without the brackets around them all.
  int add_row(EventTarget target, const std::string& actions, const std::string& condition = "true",
              int priority = 1000);
  // Dispatches a row of these actions, and no MONTH row with it.
  void run(const std::string& actions);

  CityId add_city(int level, CityId beside);
  // One more ordinary officer, with soldiers.
  OfficerId add_officer(NationId nation, CityId city, int crew = 0);
  void give(NationId nation, const std::vector<CityId>& cities);

  // Pop, trust, agri, comm, secu, def and wall.
  std::vector<int> figures(CityId id) const;
  std::vector<Officer> officers_of(NationId nation) const;
  // The chronicle without its markup, with `|` after each line.
  std::string news() const;
  // Every figure that is out of range and every id that leads nowhere.
  std::vector<std::string> faults() const;
};

struct RealmTest : testing::Test, Realm {};

// A suite of these bears the name of an action, and each of its tests has to run that action.
struct ActionTest : RealmTest {
  void TearDown() override;
};

// The action that writes `text` to the chronicle.
std::string note(const std::string& text);

inline auto within(int least, int most) { return AllOf(Ge(least), Le(most)); }

}  // namespace guandu::world::test
