#pragma once

#include <array>
#include <functional>
#include <string>

#include "server/rooms/audience.hpp"
#include "server/rooms/conquest/realm.hpp"
#include "storage/records.hpp"

namespace guandu::server {

// What each seat of a conquest has been shown. Only the desks differ between views, so one player's
// orders change no other view, nor its version.
class ConquestViews {
 public:
  using Outlet = std::function<void(ViewIndex, const v1::ConquestView& patch)>;

  ConquestViews(const Realm& realm, const storage::StoredSave& stored, std::string invitation);

  v1::ConquestView snapshot(ViewIndex view) const;
  // Hands each view that has changed its patch. `month` is set if one has passed.
  void update(const Realm& realm, const storage::SaveRow& row, const world::Ledger* month,
              const Outlet& outlet);

 private:
  v1::ConquestView describe_table(const Realm& realm, const storage::SaveRow& row) const;
  void add_history(const world::Notice& notice);

  std::string invitation_;
  // These two have different parts set: those that a command can change, and the world's.
  v1::ConquestView table_;
  v1::ConquestView world_;
  std::array<v1::Desk, conquest_view_count> desks_;
  google::protobuf::RepeatedPtrField<v1::HistoryEntry> history_;
  std::size_t history_size_;
};

}  // namespace guandu::server
