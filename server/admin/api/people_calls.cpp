#include "server/admin/api/handlers.hpp"
#include "server/admin/await.hpp"
#include "server/lobby/passwords.hpp"
#include "server/runtime/news.hpp"
#include "server/runtime/text.hpp"

namespace guandu::admin {
namespace {

// Five bits to the character.
constexpr std::size_t length_of_a_new_password = 20;

Json announce(const Call& call, const v1::Announcement& announcement) {
  const server::Services& services = call.services();
  await_store([&](const auto& done) {
    // On the writer's thread, so that of two at once the same one stands here and on disk.
    call.store().announce(announcement, call.audit_entry(),
                          [&services, announcement, done](auto stored) {
                            if (stored) {
                              services.noticeboard.pin(announcement);
                              services.news.ring(server::news::announcement);
                            }
                            done(std::move(stored));
                          });
  });
  return done_answer();
}

}  // namespace

Json list_accounts(const Call& call) {
  return page_of(call, "accounts", storage::Question::accounts, call.sql_arguments());
}

Json ban_account(const Call& call) {
  const std::string id = call.text("account");
  const std::string reason = line_argument(call, "reason", server::longest_chat_line);
  if (!await_store<bool>([&](const auto& done) {
        call.store().ban(id, reason, call.whole("hours"), call.audit_entry("account"), done);
      }))
    throw not_found("account");
  call.services().account_changes.ring(id);
  return done_answer();
}

Json unban_account(const Call& call) {
  if (!await_store<bool>([&](const auto& done) {
        call.store().unban(call.text("account"), call.audit_entry("account"), done);
      }))
    throw not_found("ban");
  return done_answer();
}

Json reset_password(const Call& call) {
  const server::Services& services = call.services();
  const std::string id = call.text("account");
  const std::string password = services.entropy.code(length_of_a_new_password);
  const std::string hash = server::password_hash(password, services.limits.password_memory_bytes);
  if (hash.empty()) throw Unavailable("there is not enough memory to hash a password");
  if (!await_store<bool>([&](const auto& done) {
        call.store().reset_password(id, hash, call.audit_entry("account"), done);
      }))
    throw not_found("registered account");
  services.account_changes.ring(id);
  return {{"password", password}};
}

Json list_reports(const Call& call) {
  return page_of(call, "reports", storage::Question::reports, call.sql_arguments());
}

Json resolve_report(const Call& call) {
  if (!await_store<bool>([&](const auto& done) {
        call.store().resolve_report(call.text("line"), call.audit_entry("line"), done);
      }))
    throw not_found("reported line");
  return done_answer();
}

Json set_announcement(const Call& call) {
  v1::Announcement announcement;
  announcement.set_text(line_argument(call, "text", server::longest_chat_line));
  announcement.set_until_unix_ms(
      (call.services().workers.now() + std::chrono::minutes(call.whole("minutes", 60))).count());
  return announce(call, announcement);
}

Json clear_announcement(const Call& call) { return announce(call, {}); }

}  // namespace guandu::admin
