#include "storage/records.hpp"

#include <google/protobuf/io/coded_stream.h>

#include <algorithm>

#include "storage/database.hpp"

namespace guandu::storage {
namespace {

using google::protobuf::io::CodedOutputStream;

constexpr std::size_t room_for_a_receipt = 64;

std::uint32_t tag_of(int field_number) {
  constexpr std::uint32_t length_delimited = 2;
  return static_cast<std::uint32_t>(field_number) << 3U | length_delimited;
}

std::size_t size_as_field(int field_number, std::size_t size) {
  return CodedOutputStream::VarintSize32(tag_of(field_number)) +
         CodedOutputStream::VarintSize64(size) + size;
}

void append_heading(std::string& bytes, int field_number, std::size_t size) {
  std::array<std::uint8_t, 16> heading{};
  std::uint8_t* end = CodedOutputStream::WriteVarint32ToArray(tag_of(field_number), heading.data());
  end = CodedOutputStream::WriteVarint64ToArray(size, end);
  bytes.append(reinterpret_cast<const char*>(heading.data()), end - heading.data());
}

// `size` is what ByteSizeLong has just given.
void append_measured(std::string& bytes, const google::protobuf::MessageLite& message,
                     std::size_t size) {
  bytes.resize(bytes.size() + size);
  message.SerializeWithCachedSizesToArray(
      reinterpret_cast<std::uint8_t*>(bytes.data() + bytes.size() - size));
}

void patch_flow(v1::FlowRecord& flow, const v1::FlowRecord& change) {
  if (change.undoable_kept() > static_cast<std::uint32_t>(flow.undoable_size()))
    throw Damage("its journal keeps a move that was never made");
  auto& moves = *flow.mutable_undoable();
  while (static_cast<std::uint32_t>(moves.size()) > change.undoable_kept()) moves.RemoveLast();
  // Swapping within one arena, or outside any, copies nothing.
  auto* kept = google::protobuf::Arena::CreateMessage<v1::FlowRecord>(flow.GetArena());
  const std::unique_ptr<v1::FlowRecord> owner(flow.GetArena() == nullptr ? kept : nullptr);
  kept->mutable_undoable()->Swap(&moves);
  flow.Clear();
  kept->mutable_undoable()->Swap(&moves);
  flow.MergeFrom(change);
  flow.clear_undoable_kept();
}

}  // namespace

void append_field(std::string& bytes, int field_number, std::string_view message) {
  append_heading(bytes, field_number, message.size());
  bytes += message;
}

void append_field(std::string& bytes, int field_number,
                  const google::protobuf::MessageLite& message) {
  const std::size_t size = message.ByteSizeLong();
  append_heading(bytes, field_number, size);
  append_measured(bytes, message, size);
}

void forget_names(v1::Seating& seating) {
  for (v1::Seat& seat : *seating.mutable_taken()) {
    if (!seat.has_account()) continue;
    seat.mutable_account()->clear_name();
    seat.mutable_account()->clear_registered();
  }
}

PackedEntry::PackedEntry(const v1::JournalEntry& entry) {
  const v1::BattleRecord& changes = entry.changes();
  if (changes.summary().wake_at_ms() != 0) deadline_set_at_ms = changes.summary().set_at_ms();
  if (changes.has_summary()) {
    summary = {changes.summary().awaited_seats(), changes.summary().wake_at_ms(),
               changes.flow().turn()};
  }
  if (changes.flow().stage() == v1::STAGE_FINISHED) finished_at_ms = entry.unix_ms();
  if (changes.has_seating()) {
    v1::JournalEntry nameless = entry;
    forget_names(*nameless.mutable_changes()->mutable_seating());
    seating = std::make_shared<const v1::Seating>(nameless.changes().seating());
    bytes = nameless.SerializeAsString();
  } else {
    const std::size_t size = entry.ByteSizeLong();
    bytes.reserve(size + room_for_a_receipt);
    append_measured(bytes, entry, size);
  }
}

void PackedEntry::add_receipt(const v1::Receipt& receipt) {
  constexpr int receipts = v1::BattleRecord::kReceiptsFieldNumber;
  const std::size_t size = receipt.ByteSizeLong();
  append_heading(bytes, v1::JournalEntry::kChangesFieldNumber, size_as_field(receipts, size));
  append_heading(bytes, receipts, size);
  append_measured(bytes, receipt, size);
}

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
  if (replaced == receipts.end()) {
    *receipts.Add() = receipt;
    return;
  }
  *replaced = receipt;
  const auto place = receipts.pointer_begin() + (replaced - receipts.begin());
  std::rotate(place, place + 1, receipts.pointer_end());
}

void patch(v1::BattleRecord& record, const v1::BattleRecord& changes) {
  if (changes.has_origin()) record.mutable_origin()->MergeFrom(changes.origin());
  if (changes.has_flow()) patch_flow(*record.mutable_flow(), changes.flow());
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
