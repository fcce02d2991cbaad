#include "server/rooms/room.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "server/rooms/seating.hpp"
#include "server/runtime/text.hpp"
#include "storage/scratch.hpp"

namespace guandu::server {
namespace {

constexpr Milliseconds time_between_recounts{1000};
constexpr Milliseconds time_to_doze_off{10'000};
constexpr Milliseconds shortest_rest{100};
// The longest that the shipped clients pause before they connect again.
constexpr Milliseconds time_to_come_back{2000};

}  // namespace

Room::Room(const Lodging& lodging, const storage::StoredRoom& stored, Receipts receipts)
    : lodging_(lodging),
      lease_(stored.lease),
      invitation_(stored.invitation),
      receipts_(std::move(receipts)),
      chat_(*this, stored.chat),
      alarm_(lodging.executor, lodging.services.clock, [this] { act([] {}); }) {}

void Room::open(const storage::StoredRoom& stored) {
  act([&] {
    if (stored.unserved_since) {
      const Milliseconds gap = services().clock.now() - *stored.unserved_since;
      put_off_deadlines(std::max(gap, Milliseconds()) + time_to_come_back);
      mail_.resumed = true;
      changed();
    }
    take_mail(stored.inbox);
  });
}

// Being blocked looks like not being invited.
MaybeError Room::check_visitor(const Viewer& visitor, bool invited) const {
  const v1::Seat* host = first_person(seating());
  const bool blocked = host != nullptr && visitor.blocked_by.contains(host->account().id());
  return invited && !blocked ? std::nullopt : MaybeError(error_for(Refusal::not_invited));
}

MaybeError Room::join(const std::shared_ptr<Viewer>& viewer, const std::string& invitation,
                      std::uint32_t request_id) {
  if (!seat_of(seating(), viewer->account.id())) {
    const bool invited = !invitation.empty() && invitation == invitation_;
    if (MaybeError error = check_visitor(*viewer, invited)) return error;
  }
  refresh(viewer->account);
  if (gone_) return error_for(Refusal::storage_unavailable);
  act([&] {
    audience_.add(viewer);
    v1::ServerMessage welcome;
    *welcome.mutable_welcome()->mutable_account() = viewer->account;
    welcome.mutable_welcome()->set_service_time_ms(services().clock.now().count());
    Audience::tell(*viewer, frame_of(std::move(welcome), request_id));
    show(*viewer, view_for(viewer->account));
    follow_seating(viewer.get());
    on_roused();
  });
  return std::nullopt;
}

void Room::refresh(const v1::Account& account) {
  const auto seat = seat_of(seating(), account.id());
  if (!seat) return;
  const v1::Account& shown = find_seat(seating(), *seat)->account();
  if (shown.name() == account.name() && shown.registered() == account.registered()) return;
  act([&] { rename_seat(*seat, account); });
}

void Room::leave(const Viewer& viewer) {
  act([&] {
    audience_.remove(viewer);
    follow_seating();
  });
}

void Room::handle(const std::shared_ptr<Viewer>& viewer, const v1::ClientMessage& message) {
  // A socket that has been replaced may still deliver what its client has since sent again.
  if (!audience_.contains(*viewer)) return;
  act([&] {
    const std::uint32_t request_id = message.request_id();
    MaybeError error;
    if (message.has_command()) {
      unsent_.commands.push_back(Metrics::Clock::now());
      storage::Scratch scratch;
      auto& reply = scratch.make<v1::ServerMessage>();
      reply.set_request_id(request_id);
      v1::CommandResult& result = *reply.mutable_result();
      carry_out(*viewer, message.command(), result);
      if (result.has_error()) services().metrics.count_rejection(result.error().code());
      Audience::tell(*viewer, reply);
    } else if (message.has_say()) {
      error = chat_.say(viewer, message.say(), request_id);
    } else if (message.has_report_line()) {
      error = chat_.report(viewer, message.report_line(), request_id);
    } else {
      answer(viewer, message);
    }
    if (error) Audience::tell(*viewer, frame_of(std::move(*error), request_id));
  });
}

// An onlooker may have worn out its welcome since it came in.
MaybeError Room::check_newcomer(const Viewer& sender, const v1::Command& command) const {
  const bool newcomer = command.has_take_seat() && !seat_of(seating(), sender.account.id());
  return newcomer ? check_visitor(sender, true) : std::nullopt;
}

void Room::carry_out(const Viewer& sender, const v1::Command& command, v1::CommandResult& result) {
  result.set_sequence(command.sequence());
  const auto last =
      std::find_if(receipts_.begin(), receipts_.end(), [&](const v1::Receipt& receipt) {
        return receipt.instance() == sender.instance && receipt.account_id() == sender.account.id();
      });
  const bool known = last != receipts_.end();

  if (command.sequence() == 0) {
    *result.mutable_error() = error_for(Refusal::bad_request, "A command's sequence starts at 1.");
  } else if (known && command.sequence() == last->sequence()) {
    result.set_version(last->version());
  } else if (known && command.sequence() < last->sequence()) {
    *result.mutable_error() = error_for(Refusal::stale_command);
  } else if (MaybeError barred = check_newcomer(sender, command)) {
    *result.mutable_error() = std::move(*barred);
  } else if (MaybeError error = execute(sender, command)) {
    *result.mutable_error() = std::move(*error);
  } else {
    if (command.has_take_seat() || command.has_leave_seat() || command.has_table())
      follow_seating();
    result.set_version(version_of(sender.view));
    keep_receipt(last, sender, result);
  }
}

// `last` is the sender's earlier one, if it has one.
void Room::keep_receipt(Receipts::iterator last, const Viewer& sender,
                        const v1::CommandResult& result) {
  v1::Receipt first;
  if (last == receipts_.end()) {
    first.set_account_id(sender.account.id());
    first.set_instance(sender.instance);
  }
  v1::Receipt& receipt = last == receipts_.end() ? first : *last;
  receipt.set_sequence(result.sequence());
  receipt.set_version(result.version());
  store_receipt(receipt);
  if (receipts_.empty() || &receipt != &*receipts_.rbegin())
    storage::keep_receipt(receipts_, receipt);
}

void Room::check_mail() {
  services().stores.rooms.read_inbox(
      lease_, once_stored([this](const std::vector<storage::IncomingLetter>& inbox) {
        take_mail(inbox);
        on_roused();
      }));
}

void Room::take_mail(const std::vector<storage::IncomingLetter>& inbox) {
  const std::vector<std::int64_t> taken = std::exchange(letters_taken_, {});
  for (const auto& [id, letter] : inbox) {
    letters_taken_.push_back(id);
    // A letter stays in the outbox until its effect has been committed.
    if (contains(taken, id)) continue;
    if (letter.has_deleted_account_id()) chat_.forget(letter.deleted_account_id());
    receive(letter);
    mail_.consumed.push_back(id);
    changed();
  }
  follow_seating();
}

void Room::post_letter(const std::string& room_id, v1::Letter letter) {
  mail_.sent.push_back({room_id, std::move(letter)});
  unsent_.addressees.push_back(room_id);
  changed();
}

void Room::publish(ViewIndex view, v1::Diff diff) {
  publish(view, message_of(&v1::ServerMessage::mutable_diff, std::move(diff)));
}

void Room::publish(ViewIndex view, const v1::ServerMessage& diff) {
  if (!is_watched(view)) return;
  services().metrics.count_encoded_diff();
  audience_.tell_view(view, diff);
}

void Room::show(Viewer& viewer, ViewIndex view) {
  viewer.view = view;
  Audience::tell(viewer, message_of(&v1::ServerMessage::mutable_snapshot, snapshot(view)));
  chat_.catch_up(viewer);
}

// Gives a new snapshot to whoever has changed sides, and says who is here.
void Room::follow_seating(Viewer* newcomer) {
  for (const auto& viewer : audience_.viewers()) {
    if (const ViewIndex view = view_for(viewer->account); view != viewer->view) show(*viewer, view);
  }
  roll_call_.take(audience_, seating(), newcomer, false);
  if (!roll_call_.owes_a_recount() || std::exchange(recount_is_set_, true)) return;
  lodging_.executor.after(time_between_recounts, [this, weak = weak_from_this()] {
    if (weak.expired()) return;
    recount_is_set_ = false;
    act([this] { roll_call_.take(audience_, seating(), nullptr, true); });
  });
}

void Room::move_on() {
  commit();
  begin_intervention();
  last_deed_ = lodging_.executor.uptime();
  look_for_idleness(std::min(time_to_doze_off, services().limits.room_idle_time));
}

void Room::fail(const std::exception& error) {
  const auto* failure = dynamic_cast<const StoreFailed*>(&error);
  if (failure != nullptr && failure->lease_ended && services().stores.nodes.is_shared()) {
    move_out();
  } else {
    spdlog::error("room {} is dropped and will be loaded again: {}", lease_.room_id,
                  printable(error.what()));
    drop(error_for(Refusal::storage_unavailable), Closing::try_again);
  }
  // Its deadline may be in the journal's tail alone, and those who were here are now absent.
  lodging_.load_later(lease_.room_id);
}

// One write at a time: what comes meanwhile shares the next, and can never land ahead of a failure.
void Room::commit() {
  if (writing_) return;
  audience_.seal();
  if (!dirty_) {
    sealed_.commands.swap(unsent_.commands);
    release();
    return;
  }
  dirty_ = false;
  writing_ = true;
  std::swap(sealed_, unsent_);
  ++errands_;
  write(std::exchange(mail_, {}),
        resume_on(lodging_.executor, weak_from_this(), [this](const auto& committed) {
          --errands_;
          act(
              [&] {
                if (!committed) throw StoreFailed(committed.error());
                writing_ = false;
                release();
              },
              waits_on_commits() || sealed_.intervened || !sealed_.kicked.empty());
        }));
}

// Sends what was sealed, and does what waited with it.
void Room::release() {
  audience_.release();
  for (const auto arrived : sealed_.commands) services().metrics.count_command(arrived);
  sealed_.commands.clear();
  if (std::exchange(sealed_.intervened, false)) finish_intervention(std::nullopt);
  for (const std::string& room_id : std::exchange(sealed_.addressees, {})) lodging_.wake(room_id);
  for (const std::string& topic : std::exchange(sealed_.news, {})) services().news.ring(topic);
  for (const std::string& account_id : std::exchange(sealed_.kicked, {})) {
    audience_.dismiss(account_id, error_for(Refusal::kicked));
    follow_seating();
  }
}

// With one timer at a time, however busy the room is.
void Room::look_for_idleness(Milliseconds after) {
  if (std::exchange(idleness_is_watched_, true)) return;
  lodging_.executor.after(after, [weak = weak_from_this()] {
    if (const auto self = weak.lock()) self->rest();
  });
}

// An errand ends in a deed, and so does a viewer's leaving: both set the timer again.
void Room::rest() {
  idleness_is_watched_ = false;
  if (gone_ || errands_ > 0) return;
  const Milliseconds idle = lodging_.executor.uptime() - last_deed_;
  const Milliseconds unload_after = services().limits.room_idle_time;
  const bool deserted = audience_.viewers().empty();
  if (deserted && idle >= unload_after) {
    gone_ = true;
    on_unloading([load_later = lodging_.load_later, room_id = lease_.room_id](const auto& stored) {
      if (!stored && !stored.error().damage) load_later(room_id);
    });
    if (services().stores.nodes.is_shared())
      services().stores.rooms.release(lease_, [](const auto&) {});
    lodging_.vacate(lease_.room_id);
    return;
  }
  const bool dozes = idle >= time_to_doze_off;
  if (dozes) on_idle();
  if (dozes && !deserted) return;
  const Milliseconds until_doze = dozes ? Milliseconds::max() : time_to_doze_off - idle;
  // The last viewer may leave at any moment.
  const Milliseconds until_unload =
      deserted ? unload_after - idle : std::max(unload_after, shortest_rest);
  look_for_idleness(std::min(until_doze, until_unload));
}

}  // namespace guandu::server
