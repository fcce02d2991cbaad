#include "server/rooms/room.hpp"

#include <spdlog/spdlog.h>

#include <set>
#include <utility>

#include "server/rooms/seating.hpp"
#include "server/runtime/text.hpp"

namespace guandu::server {

Room::Room(const Lodging& lodging, const storage::StoredRoom& stored, Receipts receipts)
    : lodging_(lodging),
      lease_(stored.lease),
      invitation_(stored.invitation),
      receipts_(std::move(receipts)),
      chat_(*this, stored.chat),
      alarm_(lodging.executor, lodging.services.clock, [this] { act([] {}); }) {}

void Room::open(const std::vector<storage::IncomingLetter>& inbox) {
  act([&] { take_mail(inbox); });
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
    presence_.clear();
    follow_seating();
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
      v1::ServerMessage reply;
      const v1::CommandResult& result = *reply.mutable_result() =
          carry_out(*viewer, message.command());
      if (result.has_error()) services().metrics.count_rejection(result.error().code());
      Audience::tell(*viewer, frame_of(std::move(reply), request_id));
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

v1::CommandResult Room::carry_out(const Viewer& sender, const v1::Command& command) {
  v1::CommandResult result;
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
    v1::Receipt receipt;
    receipt.set_account_id(sender.account.id());
    receipt.set_instance(sender.instance);
    receipt.set_sequence(command.sequence());
    receipt.set_version(result.version());
    storage::keep_receipt(receipts_, receipt);
    store_receipt(receipt);
  }
  return result;
}

void Room::check_mail() {
  services().stores.rooms.read_inbox(
      lease_.room_id, once_stored([this](const std::vector<storage::IncomingLetter>& inbox) {
        take_mail(inbox);
        on_roused();
      }));
}

void Room::take_mail(const std::vector<storage::IncomingLetter>& inbox) {
  for (const auto& [id, letter] : inbox) {
    // A letter stays in the outbox until its effect has been committed.
    if (id <= last_letter_) continue;
    last_letter_ = id;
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
  v1::ServerMessage message;
  *message.mutable_diff() = std::move(diff);
  audience_.tell_view(view, frame_of(std::move(message)));
}

bool Room::is_watched(ViewIndex view) const {
  return std::ranges::any_of(audience_.viewers(),
                             [&](const auto& viewer) { return viewer->view == view; });
}

void Room::show(Viewer& viewer, ViewIndex view) {
  viewer.view = view;
  v1::ServerMessage message;
  *message.mutable_snapshot() = snapshot(view);
  Audience::tell(viewer, frame_of(std::move(message)));
  chat_.catch_up(viewer);
}

// Gives a new snapshot to whoever has changed sides, and says which of the seated are here.
void Room::follow_seating() {
  std::set<std::string> present;
  std::set<std::string> onlookers;
  for (const auto& viewer : audience_.viewers()) {
    if (const ViewIndex view = view_for(viewer->account); view != viewer->view) show(*viewer, view);
    (seat_of(seating(), viewer->account.id()) ? present : onlookers).insert(viewer->account.id());
  }
  v1::ServerMessage message;
  message.mutable_presence()->mutable_account_ids()->Add(present.begin(), present.end());
  message.mutable_presence()->set_onlookers(static_cast<std::uint32_t>(onlookers.size()));
  std::string frame = frame_of(std::move(message));
  if (frame == presence_) return;
  presence_ = std::move(frame);
  for (const auto& viewer : audience_.viewers()) Audience::tell(*viewer, presence_);
}

void Room::act(const std::function<void()>& deed) {
  if (gone_) return;
  const auto alive = shared_from_this();
  try {
    deed();
    proceed();
    commit();
    begin_intervention();
    unload_when_idle();
  } catch (const std::exception& error) {
    spdlog::error("room {} is dropped and will be loaded again: {}", lease_.room_id,
                  printable(error.what()));
    drop(error_for(Refusal::storage_unavailable), Closing::try_again);
  }
}

// One write at a time: what comes meanwhile shares the next, and can never land ahead of a failure.
void Room::commit() {
  if (writing_) return;
  audience_.seal();
  if (!dirty_) {
    audience_.release();
    follow_up({.commands = std::exchange(unsent_.commands, {})});
    return;
  }
  dirty_ = false;
  writing_ = true;
  write(std::exchange(mail_, {}),
        once_stored([this, aftermath = std::exchange(unsent_, {})](storage::Committed) {
          writing_ = false;
          audience_.release();
          follow_up(aftermath);
        }));
}

void Room::follow_up(const Aftermath& aftermath) {
  for (const auto arrived : aftermath.commands) services().metrics.count_command(arrived);
  if (aftermath.intervened) finish_intervention(std::nullopt);
  for (const std::string& room_id : aftermath.addressees) lodging_.wake(room_id);
  for (const std::string& topic : aftermath.news) services().news.ring(topic);
  for (const std::string& account_id : aftermath.kicked) {
    audience_.dismiss(account_id, error_for(Refusal::kicked));
    follow_seating();
  }
}

void Room::unload_when_idle() {
  ++activity_;
  if (!audience_.viewers().empty() || errands_ > 0) return;
  lodging_.executor.after(
      services().limits.room_idle_time, [weak = weak_from_this(), then = activity_] {
        const auto self = weak.lock();
        if (!self || self->gone_ || self->activity_ != then || self->errands_ > 0) return;
        self->gone_ = true;
        self->on_unloading();
        self->lodging_.vacate(self->lease_.room_id);
      });
}

}  // namespace guandu::server
