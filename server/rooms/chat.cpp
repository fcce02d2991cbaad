#include "server/rooms/chat.hpp"

#include "server/rooms/room.hpp"
#include "server/rooms/seating.hpp"
#include "server/runtime/text.hpp"

namespace guandu::server {
namespace {

void tell_done(Viewer& viewer, std::uint32_t request_id) {
  Audience::tell(viewer, frame_of(message_of(&v1::ServerMessage::mutable_done), request_id));
}

bool within_allowance(const Services& services, const Viewer& author) {
  const int count = services.limits.chat_lines_per_minute;
  return services.throttle.try_take("chat " + author.account.id(),
                                    {count, std::chrono::minutes(1), count / 4},
                                    services.clock.now());
}

}  // namespace

bool RoomChat::may_read(const Viewer& viewer, const v1::ChatLine& line) const {
  return !line.team() || line.side() == side_of(room_.seating(), viewer.account.id());
}

MaybeError RoomChat::say(const std::shared_ptr<Viewer>& author, const v1::Say& request,
                         std::uint32_t request_id) {
  if (!is_plain_key(request.key())) {
    return error_for(Refusal::bad_request, "A key is 1 to 64 letters, digits, `-` or `_`.");
  }
  if (request.team() && !room_.has_teams() && seat_of(room_.seating(), author->account.id())) {
    return error_for(Refusal::bad_request, "This game has no teams to talk to.");
  }
  auto text = checked_text(request.text());
  if (!text) return text.error();
  const Services& services = room_.services();
  if (!within_allowance(services, *author)) return error_for(Refusal::chat_flood);

  v1::ChatLine line;
  // Not a count, whose gaps would tell of the other side's lines.
  line.set_id(services.entropy.new_id());
  *line.mutable_author() = author->account;
  line.set_text(std::move(*text));
  line.set_team(request.team());
  line.set_side(side_of(room_.seating(), author->account.id()));
  line.set_unix_ms(room_.now().count());
  services.stores.chat.keep(room_.lease(), request.key(), line,
                            room_.once_stored([this, author, line, request_id](bool is_new) {
                              if (is_new) announce(line);
                              tell_done(*author, request_id);
                            }));
  return std::nullopt;
}

void RoomChat::announce(const v1::ChatLine& line) {
  const auto same_channel = [&](const v1::ChatLine& other) {
    return other.team() == line.team() && (!line.team() || other.side() == line.side());
  };
  if (std::ranges::count_if(lines_, same_channel) >= storage::chat_lines_kept) {
    lines_.erase(std::ranges::find_if(lines_, same_channel));
  }
  lines_.push_back(line);

  v1::ServerMessage message;
  *message.mutable_chat()->add_lines() = line;
  const std::string frame = frame_of(std::move(message));
  for (const auto& viewer : room_.viewers()) {
    if (may_read(*viewer, line) && !viewer->unheard.contains(line.author().id())) {
      Audience::tell(*viewer, frame);
    }
  }
}

MaybeError RoomChat::report(const std::shared_ptr<Viewer>& reporter, const v1::ReportLine& request,
                            std::uint32_t request_id) {
  const v1::ChatLine* line = find_where(lines_, &v1::ChatLine::id, request.line_id());
  if (line == nullptr || !may_read(*reporter, *line)) return error_for(Refusal::unknown_line);
  const auto reason = checked_text(request.reason());
  if (!reason && !request.reason().empty()) return reason.error();
  const Services& services = room_.services();
  if (!within_allowance(services, *reporter)) return error_for(Refusal::chat_flood);
  services.stores.chat.report(reporter->account.id(), room_.id(), *line, reason ? *reason : "",
                              room_.once_stored([reporter, request_id](storage::Committed) {
                                tell_done(*reporter, request_id);
                              }));
  return std::nullopt;
}

void RoomChat::catch_up(Viewer& viewer) const {
  v1::ServerMessage message;
  auto& shown = *message.mutable_chat()->mutable_lines();
  for (const v1::ChatLine& line : lines_) {
    if (may_read(viewer, line) && !viewer.unheard.contains(line.author().id())) *shown.Add() = line;
  }
  shown.DeleteSubrange(0, std::max(0, shown.size() - storage::chat_lines_kept));
  if (!shown.empty()) Audience::tell(viewer, frame_of(std::move(message)));
}

void RoomChat::forget(const std::string& author_id) {
  std::erase_if(lines_, [&](const v1::ChatLine& line) { return line.author().id() == author_id; });
}

}  // namespace guandu::server
