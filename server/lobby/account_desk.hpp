#pragma once

#include <functional>

#include "server/lobby/passwords.hpp"
#include "server/rooms/rooms.hpp"

namespace guandu::server {

// Requests about the sender's own account. Each either refuses at once or answers later.
class AccountDesk {
 public:
  AccountDesk(Session& session, const Rooms& rooms) : session_(session), rooms_(rooms) {}

  MaybeError rename(const v1::RenameAccount& request, std::uint32_t request_id);
  MaybeError enrol(const v1::Register& request, std::uint32_t request_id);
  MaybeError change_password(const v1::ChangePassword& request, std::uint32_t request_id);
  MaybeError set_regard(const v1::SetRegard& request, std::uint32_t request_id);
  void list_regards(std::uint32_t request_id);
  void list_devices(std::uint32_t request_id);
  void sign_out(const v1::SignOut& request, std::uint32_t request_id);
  void erase(const v1::DeleteAccount& request, std::uint32_t request_id);

 private:
  const storage::AccountStore& store() const { return session_.services().stores.accounts; }
  OnError refusal_of(std::uint32_t request_id) const;
  // A store's callback that goes on to tell the account's sockets, also if this one has closed.
  template <typename Value, typename Then>
  storage::Done<Value> once_changed(std::uint32_t request_id, Then then);
  storage::Done<storage::Naming> once_named(v1::Account account, std::uint32_t request_id);
  // `then` gets no password for a guest.
  void with_own_password(const std::string& typed, std::uint32_t request_id,
                         std::function<void(std::optional<storage::Password>)> then);
  void answer_done(std::uint32_t request_id) const;

  Session& session_;
  const Rooms& rooms_;
};

}  // namespace guandu::server
