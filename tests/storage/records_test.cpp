#include "storage/records.hpp"

#include <gtest/gtest.h>

namespace guandu::test {
namespace {

TEST(Patch, AChangeListsOnlyTheUndoableMovesThatAreNew) {
  const auto with_moves = [](std::uint32_t kept, const std::vector<std::uint32_t>& units) {
    v1::BattleRecord record;
    record.mutable_flow()->set_undoable_kept(kept);
    for (const std::uint32_t unit : units) record.mutable_flow()->add_undoable()->set_unit_id(unit);
    return record;
  };
  v1::BattleRecord record = with_moves(0, {1, 2, 3});
  record.mutable_flow()->set_stalled(true);
  storage::patch(record, with_moves(2, {7}));
  EXPECT_EQ(record.DebugString(), with_moves(0, {1, 2, 7}).DebugString());
  EXPECT_THROW(storage::patch(record, with_moves(4, {})), std::runtime_error);
}

TEST(Receipts, AnAccountsLongestSilentInstanceIsForgottenAndNobodyElses) {
  google::protobuf::RepeatedPtrField<v1::Receipt> receipts;
  const auto keep = [&](const std::string& account, int instance) {
    v1::Receipt receipt;
    receipt.set_account_id(account);
    receipt.set_instance(std::to_string(instance));
    storage::keep_receipt(receipts, receipt);
  };
  keep("quiet", 0);
  for (int instance = 0; instance < storage::receipts_kept; ++instance) keep("busy", instance);
  keep("busy", 0);
  keep("busy", 1000);
  ASSERT_EQ(receipts.size(), 1 + storage::receipts_kept);
  EXPECT_EQ(receipts[0].account_id(), "quiet");
  EXPECT_EQ(receipts[1].instance(), "2");
}

}  // namespace
}  // namespace guandu::test
