#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "server/rooms/audience.hpp"
#include "server/rooms/chat.hpp"
#include "server/rooms/intervention.hpp"
#include "server/rooms/roll_call.hpp"
#include "server/runtime/alarm.hpp"
#include "server/runtime/refusal.hpp"
#include "server/runtime/services.hpp"
#include "shared/base/ids.hpp"

namespace guandu::server {

// What a room needs from the thread that hosts it.
struct Lodging {
  const Services& services;
  Executor& executor;
  // Tells a room, wherever it lives, that it has mail.
  std::function<void(const std::string& room_id)> wake;
  // Asks to be forgotten.
  std::function<void(const std::string& room_id)> vacate;
  // Asks to be loaded again soon, with nobody having to visit. May be called from any thread.
  std::function<void(const std::string& room_id)> load_later;
};

// Ends a room, like any exception.
struct StoreFailed : std::runtime_error {
  explicit StoreFailed(const storage::Failure& failure)
      : std::runtime_error(failure.message), lease_ended(failure.lease_ended) {}
  bool lease_ended;
};

// The live owner of one battle, save or conquest. It belongs to one thread, and keeps the promises
// that all kinds share: who may look, each command once, and nothing told before it is on disk.
class Room : public std::enable_shared_from_this<Room> {
 public:
  using Receipts = google::protobuf::RepeatedPtrField<v1::Receipt>;

  Room(const Lodging& lodging, const storage::StoredRoom& stored, Receipts receipts);
  virtual ~Room() = default;

  // Carries on with whatever was left undone when the room was last in memory.
  void open(const storage::StoredRoom& stored);
  MaybeError join(const std::shared_ptr<Viewer>& viewer, const std::string& invitation,
                  std::uint32_t request_id);
  void leave(const Viewer& viewer);
  void handle(const std::shared_ptr<Viewer>& viewer, const v1::ClientMessage& message);
  void check_mail();
  // Shows a seated account under its present name.
  void refresh(const v1::Account& account);

  void intervene(Intervention intervention);
  // Tells nobody what was waiting for a commit, closes every socket and asks to be forgotten.
  void drop(const v1::Error& error, Closing why);
  // The same, and sends everybody to find the room on another node.
  void move_out();
  RoomSummary summary() const;

  // The rest of this part is for what a room is made of, such as its chat.
  virtual const v1::Seating& seating() const = 0;
  // False where everybody with a seat is a rival of everybody else.
  virtual bool has_teams() const { return true; }
  const std::vector<std::shared_ptr<Viewer>>& viewers() const { return audience_.viewers(); }
  const Services& services() const { return lodging_.services; }
  const std::string& id() const { return lease_.room_id; }
  const storage::Lease& lease() const { return lease_; }
  Milliseconds now() const { return lodging_.executor.now(); }

  // A callback that runs `then` on this room's thread. The room stays loaded until it has.
  template <typename Then>
  auto later(Then then) {
    ++errands_;
    return resume_on(lodging_.executor, weak_from_this(),
                     [this, then = std::move(then)](auto value) mutable {
                       --errands_;
                       act([&] { then(std::move(value)); });
                     });
  }

  // The same for a store call, whose failure is the end of this room.
  template <typename Then>
  auto once_stored(Then then) {
    return later([then = std::move(then)](auto result) mutable {
      if (!result) throw StoreFailed(result.error());
      then(std::move(*result));
    });
  }

 protected:
  // For somebody without a seat.
  virtual MaybeError check_visitor(const Viewer& visitor, bool invited) const;
  virtual ViewIndex view_for(const v1::Account& account) const = 0;
  virtual std::uint32_t version_of(ViewIndex view) const = 0;
  virtual v1::Snapshot snapshot(ViewIndex view) const = 0;

  // Changes nothing when it refuses; otherwise calls `changed`.
  virtual MaybeError execute(const Viewer& sender, const v1::Command& command) = 0;
  // Has the receipt written together with the command just executed.
  virtual void store_receipt(const v1::Receipt& receipt) = 0;
  virtual void answer(const std::shared_ptr<Viewer>& asker, const v1::ClientMessage& query) = 0;
  virtual void rename_seat(SeatId seat, const v1::Account& account) = 0;
  virtual void receive(const v1::Letter& letter) = 0;
  // Starts what the game does by itself. Called after everything that happens to the room.
  virtual void proceed() = 0;
  // Whether `proceed` is to be called after a commit as well.
  virtual bool waits_on_commits() const { return true; }
  // Hands the store all that has changed since the last call.
  virtual void write(storage::Mail mail, storage::Done<storage::Committed> done) = 0;
  // Nobody has served the room for that long. It has no viewer yet.
  virtual void put_off_deadlines([[maybe_unused]] Milliseconds by) {}
  // Somebody has come in, or the room has been woken: what stopped it may have been mended.
  virtual void on_roused() {}
  // Nothing has happened for a while, so memory is worth more than speed.
  virtual void on_idle() {}
  // `done` is for the store call that it makes, if any.
  virtual void on_unloading([[maybe_unused]] const storage::Done<storage::Committed>& done) {}

  // These two change nothing when they refuse. `rows` are the save's event rows.
  virtual MaybeError amend(Intervention& intervention, const std::vector<EventRow>& rows);
  virtual MaybeError end_game() = 0;
  // With its kind, title and stage.
  virtual RoomSummary headline() const = 0;
  // A month has read its event rows, and is not over.
  virtual bool is_passing_time() const { return false; }
  // No month may begin meanwhile.
  bool has_interventions() const { return !interventions_.empty(); }

  void changed() { dirty_ = true; }
  bool all_written() const { return !dirty_ && !writing_; }
  void publish(ViewIndex view, v1::Diff diff);
  void publish(ViewIndex view, const v1::ServerMessage& diff);
  bool is_watched(ViewIndex view) const { return audience_.is_watching(view); }
  bool is_present(const std::string& account_id) const { return audience_.includes(account_id); }
  void post_letter(const std::string& room_id, v1::Letter letter);
  // These two happen once the change that is being made has been committed.
  void spread_news(std::string topic) { unsent_.news.insert(std::move(topic)); }
  void show_out(std::string account_id) { unsent_.kicked.push_back(std::move(account_id)); }
  // `proceed` is called at that service time, if the room is still loaded.
  void wake_at(std::optional<Milliseconds> deadline) { alarm_.set(deadline); }

  const Receipts& receipts() const { return receipts_; }
  const std::string& invitation() const { return invitation_; }

 private:
  struct Aftermath {
    std::set<std::string> news;
    std::vector<std::string> kicked;
    std::vector<std::string> addressees;
    // When each of the commands that are answered arrived.
    std::vector<Metrics::Clock::time_point> commands;
    bool intervened = false;
  };

  // Runs `deed`, then moves the room on. Any exception drops the room, which the next visitor
  // loads again from what is on disk.
  template <typename Deed>
  void act(const Deed& deed, bool then_proceed = true) {
    if (gone_) return;
    const auto alive = shared_from_this();
    try {
      deed();
      if (then_proceed) proceed();
      move_on();
    } catch (const std::exception& error) {
      fail(error);
    }
  }
  void move_on();
  void fail(const std::exception& error);
  void close(const std::string& last_frame, Closing why);
  MaybeError check_newcomer(const Viewer& sender, const v1::Command& command) const;
  void carry_out(const Viewer& sender, const v1::Command& command, v1::CommandResult& result);
  void keep_receipt(Receipts::iterator last, const Viewer& sender, const v1::CommandResult& result);
  void take_mail(const std::vector<storage::IncomingLetter>& inbox);
  void show(Viewer& viewer, ViewIndex view);
  void follow_seating(Viewer* newcomer = nullptr);
  void commit();
  void release();
  void begin_intervention();
  void finish_intervention(const MaybeError& error);
  void look_for_idleness(Milliseconds after);
  void rest();

  const Lodging& lodging_;
  storage::Lease lease_;
  std::string invitation_;
  Receipts receipts_;
  Audience audience_;
  RoomChat chat_;
  Alarm alarm_;
  // Of the next commit, and of the one under way.
  Aftermath unsent_;
  Aftermath sealed_;
  RollCall roll_call_;
  bool recount_is_set_ = false;
  storage::Mail mail_;
  // Those of the last inbox. Letters from different nodes may come out of their order.
  std::vector<std::int64_t> letters_taken_;
  // The first stays here until it has been committed.
  std::vector<Intervention> interventions_;
  bool intervening_ = false;
  bool dirty_ = false;
  bool writing_ = false;
  bool gone_ = false;
  int errands_ = 0;
  // In uptime.
  Milliseconds last_deed_{};
  bool idleness_is_watched_ = false;
};

}  // namespace guandu::server
