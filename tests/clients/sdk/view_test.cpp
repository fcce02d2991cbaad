#include "clients/sdk/view.hpp"

#include <google/protobuf/text_format.h>
#include <gtest/gtest.h>

#include <string>

namespace guandu::sdk {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

template <typename View>
View parse(const std::string& text) {
  View view;
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &view)) << text;
  return view;
}

template <typename View = v1::BattleView>
void expect_patched(const std::string& before, const std::string& diff, const std::string& after) {
  auto view = parse<View>(before);
  apply(view, parse<View>(diff));
  EXPECT_EQ(view.DebugString(), parse<View>(after).DebugString());
}

// Makes every singular field present, so that one added to the protocol is tested unasked.
void mark_all_present(Message& message) {
  const auto& reflection = *message.GetReflection();
  for (int index = 0; index < message.GetDescriptor()->field_count(); ++index) {
    const FieldDescriptor* field = message.GetDescriptor()->field(index);
    if (!field->has_presence()) continue;
    if (field->cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE) {
      reflection.MutableMessage(&message, field);
    } else {
      const char* zero = field->cpp_type() == FieldDescriptor::CPPTYPE_STRING ? "''" : "0";
      ASSERT_TRUE(google::protobuf::TextFormat::ParseFieldValueFromString(zero, field, &message));
    }
  }
}

TEST(BattleDiff, LeavesAloneWhatItDoesNotMention) {
  const std::string view = "flow { turn: 3 } board { width: 2 } units { id: 1 hp: 5 }";
  expect_patched(view, "", view);
}

TEST(BattleDiff, ReplacesASetFieldWhole) {
  expect_patched("flow { turn: 3 undo_unit_id: 7 awaited_seats: [0, 1] }",
                 "flow { turn: 4 awaited_seats: 4 }", "flow { turn: 4 awaited_seats: 4 }");
}

TEST(BattleDiff, EmptiesAFieldThatIsSetToNothing) {
  expect_patched("inventory { consumables { count: 1 } }", "inventory {}", "inventory {}");
}

TEST(BattleDiff, PatchesAUnitByItsId) {
  expect_patched("units { id: 2 hp: 5 } units { id: 9 hp: 8 mp: 3 }", "units { id: 9 hp: 1 }",
                 "units { id: 2 hp: 5 } units { id: 9 hp: 1 mp: 3 }");
}

TEST(BattleDiff, CanSetAUnitsValuesToZero) {
  expect_patched("units { id: 1 position { x: 4 y: 2 } hp: 5 moved: true seat: 2 }",
                 "units { id: 1 position { y: 2 } hp: 0 moved: false seat: 0 }",
                 "units { id: 1 position { y: 2 } hp: 0 moved: false seat: 0 }");
}

TEST(BattleDiff, InsertsANewUnitInOrderOfId) {
  expect_patched("units { id: 5 }", "units { id: 3 hp: 7 }",
                 "units { id: 3 hp: 7 } units { id: 5 }");
}

TEST(BattleDiff, RemovesUnitsAndKeepsTheOrderOfTheRest) {
  expect_patched("units { id: 1 } units { id: 2 } units { id: 3 }", "removed_unit_ids: [1, 8]",
                 "units { id: 2 } units { id: 3 }");
}

TEST(BattleDiff, CarriesEveryFieldOfTheProtocol) {
  auto view = parse<v1::BattleView>("units { id: 1 }");
  auto diff = view;
  mark_all_present(diff);
  mark_all_present(*diff.mutable_units(0));
  apply(view, diff);
  EXPECT_EQ(view.DebugString(), diff.DebugString());
}

TEST(SaveDiff, ReplacesASetFieldWhole) {
  expect_patched<v1::SaveView>("info { name: 'A' } status { gold: 50 battle_id: 'b' }",
                               "status { decision: 2 }",
                               "info { name: 'A' } status { decision: 2 }");
}

TEST(SaveDiff, AppendsHistory) {
  expect_patched<v1::SaveView>("history { id: 1 }", "history { id: 2 } history { id: 3 }",
                               "history { id: 1 } history { id: 2 } history { id: 3 }");
}

TEST(SaveDiff, CarriesEveryFieldOfTheProtocol) {
  v1::SaveView view;
  v1::SaveView diff;
  mark_all_present(diff);
  apply(view, diff);
  EXPECT_EQ(view.DebugString(), diff.DebugString());
}

}  // namespace
}  // namespace guandu::sdk
