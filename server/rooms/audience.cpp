#include "server/rooms/audience.hpp"

#include <algorithm>
#include <utility>

#include "server/runtime/refusal.hpp"

namespace guandu::server {
namespace {

void show_out(const Viewer& viewer, const std::string& frame, Closing why) {
  if (const auto connection = viewer.connection.lock()) {
    connection->send(frame);
    connection->close(why);
  }
}

}  // namespace

void Audience::add(std::shared_ptr<Viewer> viewer) {
  std::erase_if(viewers_, [&](const std::shared_ptr<Viewer>& old) {
    if (old->instance != viewer->instance || old->account.id() != viewer->account.id())
      return false;
    show_out(*old, frame_of(error_for(Refusal::replaced)), Closing::going_away);
    return true;
  });
  viewers_.push_back(std::move(viewer));
}

void Audience::remove(const Viewer& viewer) {
  std::erase_if(viewers_, [&](const auto& other) { return other.get() == &viewer; });
}

void Audience::dismiss(const std::string& account_id, const v1::Error& error) {
  std::erase_if(viewers_, [&](const std::shared_ptr<Viewer>& viewer) {
    if (viewer->account.id() != account_id) return false;
    show_out(*viewer, frame_of(error), Closing::refused);
    return true;
  });
}

bool Audience::includes(const std::string& account_id) const {
  return std::ranges::any_of(
      viewers_, [&](const auto& viewer) { return viewer->account.id() == account_id; });
}

bool Audience::contains(const Viewer& viewer) const {
  return std::ranges::any_of(viewers_, [&](const auto& other) { return other.get() == &viewer; });
}

void Audience::tell(Viewer& viewer, const v1::ServerMessage& message) {
  // Most often a diff and a result fit, and the string never has to grow.
  constexpr std::size_t usual_frame = 200;
  if (viewer.unsealed.empty()) viewer.unsealed.reserve(usual_frame);
  append_frame(viewer.unsealed, message);
}

void Audience::tell_view(ViewIndex view, const v1::ServerMessage& message) {
  std::string_view frame;
  for (const auto& viewer : viewers_) {
    if (viewer->view != view) continue;
    if (frame.empty()) {
      const std::size_t earlier = viewer->unsealed.size();
      tell(*viewer, message);
      frame = std::string_view(viewer->unsealed).substr(earlier);
    } else {
      viewer->unsealed += frame;
    }
  }
}

bool Audience::is_watching(ViewIndex view) const {
  return std::ranges::any_of(viewers_, [&](const auto& viewer) { return viewer->view == view; });
}

void Audience::seal() {
  for (const auto& viewer : viewers_) {
    if (!viewer->unsealed.empty()) viewer->sealed = std::exchange(viewer->unsealed, {});
  }
}

void Audience::release() {
  for (const auto& viewer : viewers_) {
    if (viewer->sealed.empty()) continue;
    std::string frames = std::exchange(viewer->sealed, {});
    if (const auto connection = viewer->connection.lock()) connection->send(std::move(frames));
  }
}

void Audience::dismiss_all(const std::string& frame, Closing why) {
  for (const auto& viewer : std::exchange(viewers_, {})) show_out(*viewer, frame, why);
}

}  // namespace guandu::server
