// All that a running server asks of its database. Each call is one whole transaction, may be made
// from any thread, and takes effect in the order of the calls. One that takes a lease fails, having
// done nothing, if the room has had another owner since.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "guandu/v1/lobby.pb.h"
#include "storage/admin_store.hpp"
#include "storage/community.hpp"
#include "storage/node_store.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

struct PackStore {
  void keep(std::string hash, std::string content, Done<Committed> done) const;
  void fetch(std::string hash, Done<std::string> done) const;

  Writer& writer;
};

struct RoomStore {
  // Loads the room and ends every earlier lease on it.
  void claim(std::string room_id, Claiming how, Done<Claim> done) const;
  // These two are for a database that nodes share. After `release` any of them may claim the room.
  void confirm(Lease lease, Done<Committed> done) const;
  void release(Lease lease, Done<Committed> done) const;
  void read_inbox(Lease lease, Done<std::vector<IncomingLetter>> done) const;

  // These three leave out other nodes' rooms, and make those that they give this node's.
  // Those with letters waiting or months to run.
  void list_unsettled(Done<std::vector<std::string>> done) const;
  // Battles in which a player's absence would start a grace period that may not have begun.
  void list_attended(Done<std::vector<std::string>> done) const;
  // Keeps the service clock at `now` if anything may depend on it, and gives the rooms whose
  // deadline has come or whose owner has gone.
  void keep_time(std::chrono::milliseconds now, Done<std::vector<std::string>> done) const;

  void list_rooms(v1::ListRooms request, Done<v1::Listings> done) const;
  void list_games(std::string account_id, Done<v1::Games> done) const;
  void find_invitation(std::string invitation, Done<std::optional<v1::RoomFound>> done) const;

  Writer& writer;
};

struct SaveStore {
  // Gives the room made earlier if the request key has been used.
  void create(Founding founding, StoredSave save, Done<Founded> done) const;
  void update(Lease lease, SaveChanges changes, Mail mail, Done<Committed> done) const;
  void read(std::string save_id, Done<StoredSave> done) const;
  void read_events(std::string save_id, Done<std::vector<EventRow>> done) const;
  void read_history(std::string save_id, std::uint32_t before_id, Done<HistoryPage> done) const;

  Writer& writer;
};

struct BattleStore {
  // Gives the room made earlier if the request key has been used.
  void create(Founding founding, NewBattle battle, Done<Founded> done) const;
  // The same, and deletes the oldest playtests beyond those that are kept.
  void create_playtest(Founding founding, NewPlaytest playtest, Done<Founded> done) const;
  void append(Lease lease, BattleChanges changes, Mail mail, Done<Committed> done) const;
  void read_history(std::string battle_id, Done<BattleHistory> done) const;
  // Brings the battle's snapshot and readable columns up to date.
  void fold(Lease lease, Done<Committed> done) const;

  Writer& writer;
};

class Stores {
  std::unique_ptr<Writer> writer_;

 public:
  static constexpr std::size_t default_tail_limit = 131072;

  // Opens and migrates the database, and locks it if it is a file. `post` hands a task to the
  // writer's thread, which has to be done with them all before this is destroyed. Throws
  // std::runtime_error, naming the database and the cause, and leaving it as it was. Under load,
  // commits begin no closer together than `commit_window`, and the writer's thread sleeps between.
  Stores(const std::string& location, std::function<void(std::function<void()>)> post,
         std::size_t tail_limit = default_tail_limit, std::chrono::microseconds commit_window = {});
  ~Stores();

  // Where the last server left the service clock.
  std::chrono::milliseconds service_time_at_opening() const;

  const AccountStore accounts{*writer_};
  const AdminStore admin{*writer_};
  const ChatStore chat{*writer_};
  const NodeStore nodes{*writer_};
  const QueueStore queue{*writer_};
  const RatingStore ratings{*writer_};
  const PackStore packs{*writer_};
  const RoomStore rooms{*writer_};
  const SaveStore saves{*writer_};
  const BattleStore battles{*writer_};
};

}  // namespace guandu::storage
