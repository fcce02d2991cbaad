#include "storage/records.hpp"

#include <algorithm>

#include "storage/database.hpp"

namespace guandu::storage {

void keep_receipt(google::protobuf::RepeatedPtrField<v1::Receipt>& receipts,
                  const v1::Receipt& receipt) {
  const auto same_account = [&](const v1::Receipt& other) {
    return other.account_id() == receipt.account_id();
  };
  auto replaced = std::find_if(receipts.begin(), receipts.end(), [&](const v1::Receipt& other) {
    return same_account(other) && other.instance() == receipt.instance();
  });
  if (replaced == receipts.end() &&
      std::count_if(receipts.begin(), receipts.end(), same_account) >= receipts_kept) {
    replaced = std::find_if(receipts.begin(), receipts.end(), same_account);
  }
  if (replaced != receipts.end()) receipts.erase(replaced);
  *receipts.Add() = receipt;
}

void patch(v1::BattleRecord& record, const v1::BattleRecord& changes) {
  if (changes.has_flow()) *record.mutable_flow() = changes.flow();
  if (changes.has_story()) *record.mutable_story() = changes.story();
  if (changes.has_supplies()) *record.mutable_supplies() = changes.supplies();
  if (changes.has_objects()) *record.mutable_objects() = changes.objects();
  if (changes.has_knowledge()) *record.mutable_knowledge() = changes.knowledge();
  if (changes.has_table()) *record.mutable_table() = changes.table();
  if (changes.has_summary()) *record.mutable_summary() = changes.summary();
  if (changes.has_seating()) *record.mutable_seating() = changes.seating();
  if (!changes.versions().empty()) *record.mutable_versions() = changes.versions();
  for (const v1::Receipt& receipt : changes.receipts()) {
    keep_receipt(*record.mutable_receipts(), receipt);
  }
  for (const v1::UnitRecord& change : changes.units()) {
    const auto known = static_cast<std::uint32_t>(record.units_size());
    if (change.id() == 0 || change.id() > known + 1)
      throw Damage("its journal names an unknown unit");
    v1::UnitRecord& unit = change.id() > known
                               ? *record.add_units()
                               : *record.mutable_units(static_cast<int>(change.id()) - 1);
    unit.set_id(change.id());
    if (change.has_identity()) *unit.mutable_identity() = change.identity();
    if (change.has_ability()) *unit.mutable_ability() = change.ability();
    if (change.has_status()) *unit.mutable_status() = change.status();
    if (change.has_mind()) *unit.mutable_mind() = change.mind();
    if (change.has_exposure()) *unit.mutable_exposure() = change.exposure();
  }
}

}  // namespace guandu::storage
