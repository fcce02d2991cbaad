#include "server/lobby/account_desk.hpp"

#include "server/lobby/front_door.hpp"
#include "server/runtime/text.hpp"

namespace guandu::server {

OnError AccountDesk::refusal_of(std::uint32_t request_id) const {
  return [this, request_id](v1::Error error) { session_.refuse(std::move(error), request_id); };
}

void AccountDesk::answer_done(std::uint32_t request_id) const {
  session_.send(message_of(&v1::ServerMessage::mutable_done), request_id);
}

template <typename Value, typename Then>
storage::Done<Value> AccountDesk::once_changed(std::uint32_t request_id, Then then) {
  return [&changes = session_.services().account_changes, id = session_.account_id(),
          resume = session_.once_stored(request_id, std::move(then))](
             Result<Value, storage::Failure> result) mutable {
    resume(std::move(result));
    changes.ring(id);
  };
}

storage::Done<storage::Naming> AccountDesk::once_named(v1::Account account,
                                                       std::uint32_t request_id) {
  return once_changed<storage::Naming>(
      request_id, [this, account = std::move(account), request_id](storage::Naming naming) {
        if (naming == storage::Naming::done) {
          session_.send(message_of(&v1::ServerMessage::mutable_account, account), request_id);
          return;
        }
        const bool taken = naming == storage::Naming::name_taken;
        session_.refuse(error_for(taken ? Refusal::name_taken : Refusal::already_registered),
                        request_id);
      });
}

void AccountDesk::with_own_password(const std::string& typed, std::uint32_t request_id,
                                    std::function<void(std::optional<storage::Password>)> then) {
  store().find_password(
      session_.account_id(),
      session_.once_stored(request_id, [this, typed, request_id, then = std::move(then)](
                                           std::optional<storage::Password> stored) {
        if (!stored) {
          then(std::nullopt);
          return;
        }
        verify_password(session_, name_key(session_.member().account.name()), typed,
                        std::move(stored), refusal_of(request_id), then);
      }));
}

MaybeError AccountDesk::rename(const v1::RenameAccount& request, std::uint32_t request_id) {
  const auto name = account_name(request.name());
  if (!name) return name.error();
  v1::Account renamed = session_.member().account;
  renamed.set_name(name->shown);
  store().rename(session_.account_id(), *name, once_named(std::move(renamed), request_id));
  return std::nullopt;
}

MaybeError AccountDesk::enrol(const v1::Register& request, std::uint32_t request_id) {
  if (session_.member().account.registered()) return error_for(Refusal::already_registered);
  const auto name = account_name(request.credentials().name());
  if (!name) return name.error();
  hash_password(session_, request.credentials().password(), refusal_of(request_id),
                [this, name = *name, request_id](std::string hash) {
                  v1::Account enrolled = session_.member().account;
                  enrolled.set_name(name.shown);
                  enrolled.set_registered(true);
                  store().enrol(session_.account_id(), name, std::move(hash),
                                once_named(std::move(enrolled), request_id));
                });
  return std::nullopt;
}

MaybeError AccountDesk::change_password(const v1::ChangePassword& request,
                                        std::uint32_t request_id) {
  if (const auto password = checked_password(request.new_password()); !password)
    return password.error();
  const auto replace = [this, request_id](const storage::Password& old, std::string hash) {
    store().change_password(old, std::move(hash), session_.member().device_id,
                            once_changed<bool>(request_id, [this, request_id](bool changed) {
                              if (changed) {
                                answer_done(request_id);
                              } else {
                                session_.refuse(error_for(Refusal::bad_credentials), request_id);
                              }
                            }));
  };
  with_own_password(request.old_password(), request_id,
                    [this, typed = request.new_password(), request_id, replace](const auto& old) {
                      if (old) {
                        hash_password(session_, typed, refusal_of(request_id),
                                      std::bind_front(replace, *old));
                      } else {
                        session_.refuse(error_for(Refusal::not_registered), request_id);
                      }
                    });
  return std::nullopt;
}

MaybeError AccountDesk::set_regard(const v1::SetRegard& request, std::uint32_t request_id) {
  if (request.account_id() == session_.account_id() || !v1::Regard_IsValid(request.regard())) {
    return error_for(Refusal::bad_request, "Somebody else can be muted, blocked, or neither.");
  }
  const auto tell = [this, request, request_id](std::optional<v1::Regards> regards) {
    const auto is_other = [&](const v1::Regarded& one) {
      return one.account().id() == request.account_id();
    };
    if (!regards) {
      session_.refuse(error_for(Refusal::unknown_account), request_id);
    } else if (request.regard() != v1::REGARD_UNSPECIFIED &&
               std::none_of(regards->accounts().begin(), regards->accounts().end(), is_other)) {
      session_.refuse(
          error_for(Refusal::bad_request, "At most " + std::to_string(regards->accounts_size()) +
                                              " accounts can be muted or blocked."),
          request_id);
    } else {
      session_.send(message_of(&v1::ServerMessage::mutable_regards, std::move(*regards)),
                    request_id);
    }
  };
  store().set_regard(session_.account_id(), request,
                     [&changes = session_.services().account_changes,
                      ids = std::array{session_.account_id(), request.account_id()},
                      answer = session_.once_stored(request_id, tell)](auto regards) mutable {
                       answer(std::move(regards));
                       for (const std::string& id : ids) changes.ring(id);
                     });
  return std::nullopt;
}

void AccountDesk::list_regards(std::uint32_t request_id) {
  store().list_regards(session_.account_id(),
                       session_.answer_in(&v1::ServerMessage::mutable_regards, request_id));
}

void AccountDesk::list_devices(std::uint32_t request_id) {
  store().list_devices(
      session_.account_id(), session_.oldest_token_use(),
      session_.once_stored(request_id, [this, request_id](v1::Devices list) {
        for (v1::Device& device : *list.mutable_devices()) {
          device.set_current(device.id() == session_.member().device_id);
        }
        session_.send(message_of(&v1::ServerMessage::mutable_devices, std::move(list)), request_id);
      }));
}

void AccountDesk::sign_out(const v1::SignOut& request, std::uint32_t request_id) {
  store().revoke(
      session_.account_id(),
      request.device_id().empty() ? session_.member().device_id : request.device_id(),
      once_changed<storage::Committed>(
          request_id, [this, request_id](storage::Committed) { answer_done(request_id); }));
}

// A room that is not woken here is found by the next sweep.
void AccountDesk::erase(const v1::DeleteAccount& request, std::uint32_t request_id) {
  with_own_password(request.password(), request_id, [this, request_id](const auto&) {
    using RoomIds = std::vector<std::string>;
    store().erase(session_.account_id(), session_.executor().now(),
                  once_changed<RoomIds>(request_id, [this, request_id](const RoomIds& room_ids) {
                    answer_done(request_id);
                    for (const std::string& room_id : room_ids) rooms_.wake(room_id);
                  }));
  });
}

}  // namespace guandu::server
