#include "server/lobby/front_door.hpp"

#include "server/lobby/passwords.hpp"
#include "server/runtime/text.hpp"
#include "shared/base/digest.hpp"

namespace guandu::server {
namespace {

class Door {
 public:
  Door(Session& session, std::uint32_t request_id, OnAdmitted on_admitted)
      : session_(session),
        request_id_(request_id),
        on_admitted_(std::move(on_admitted)),
        token_(session.services().entropy.new_token()) {}

  void make_guest(const std::string& typed_name) const {
    const Services& services = session_.services();
    const std::string id = services.entropy.new_id();
    const auto name = account_name(typed_name.empty() ? "Guest " + id.substr(0, 4) : typed_name);
    if (!name) {
      turn_away(name.error());
    } else if (!session_.peer().local &&
               !services.throttle.try_take("guest " + session_.peer().address,
                                           {services.limits.guests_per_hour, std::chrono::hours(1)},
                                           services.clock.now())) {
      turn_away(error_for(Refusal::throttled,
                          "Too many new guests have come from your address; try later."));
    } else {
      services.stores.accounts.create_guest(id, *name, new_token(), admit_or(Refusal::name_taken));
    }
  }

  void sign_in(const v1::Credentials& credentials) const {
    const auto name = account_name(credentials.name());
    if (!name) {
      turn_away(error_for(Refusal::bad_credentials));
      return;
    }
    session_.services().stores.accounts.find_password_by_name(
        name->key,
        session_.once_stored(request_id_, [*this, key = name->key, typed = credentials.password()](
                                              std::optional<storage::Password> stored) {
          verify_password(
              session_, key, typed, std::move(stored),
              [*this](v1::Error error) { turn_away(std::move(error)); },
              [*this](storage::Password verified) {
                session_.services().stores.accounts.sign_in(std::move(verified), new_token(),
                                                            admit_or(Refusal::bad_credentials));
              });
        }));
  }

 private:
  storage::NewToken new_token() const {
    return {session_.services().entropy.new_id(), digest_of(token_), session_.executor().now()};
  }

  storage::Done<std::optional<storage::Member>> admit_or(Refusal refusal) const {
    return session_.once_stored(request_id_,
                                [*this, refusal](std::optional<storage::Member> member) {
                                  if (member) {
                                    on_admitted_(std::move(*member), token_);
                                  } else {
                                    turn_away(error_for(refusal));
                                  }
                                });
  }

  void turn_away(v1::Error error) const {
    const bool passing = error.code() == error_for(Refusal::rate_limited).code();
    session_.dismiss(std::move(error), request_id_,
                     passing ? Closing::try_again : Closing::refused);
  }

  Session& session_;
  std::uint32_t request_id_;
  OnAdmitted on_admitted_;
  std::string token_;
};

}  // namespace

void admit_stranger(Session& session, const v1::Hello& hello, std::uint32_t request_id,
                    const OnAdmitted& on_admitted) {
  const Door door(session, request_id, on_admitted);
  if (hello.has_credentials()) {
    door.sign_in(hello.credentials());
  } else {
    door.make_guest(hello.guest_name());
  }
}

Result<storage::Name, v1::Error> account_name(const std::string& typed) {
  const auto name = checked_name(typed, longest_account_name);
  if (!name) return name.error();
  const std::string key = name_key(*name);
  if (key == name_key(storage::deleted_name)) return error_for(Refusal::name_taken);
  return storage::Name{*name, key};
}

}  // namespace guandu::server
