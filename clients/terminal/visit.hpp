#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "clients/sdk/room.hpp"
#include "clients/terminal/context.hpp"

namespace guandu::terminal {

// A stay in one room, of either kind: its connection, chat and clock, and what is being awaited.
class Visit {
 public:
  struct Settings {
    std::string room_id;
    std::string invitation;
    std::function<void()> on_snapshot;
    std::function<void(const v1::Diff&)> on_diff;
    // A line of chat that has not been seen before, or word of a cell that is pointed out.
    std::function<void(const Paragraph&)> on_chat;
  };

  // Closes `screen` if the room turns the player away.
  Visit(const Context& context, const Screen& screen, Settings settings);

  const Context& context() const { return context_; }
  const v1::Snapshot& view() const { return room_->view(); }
  const v1::Seating& seating() const;
  // Null for an onlooker.
  const v1::Seat* seat() const;
  bool is_present(const v1::Seat& seat) const;
  // The cell that a player of the side has just pointed out.
  std::optional<Spot> pointed() const;
  const Prose& chat() const { return chat_; }
  std::int64_t service_time_ms() const;
  const std::string& trouble() const { return trouble_; }
  bool is_waiting() const { return awaited_ > 0 && trouble_.empty(); }

  // A refusal is shown to the player, and `then` is not called.
  void ask(const v1::ClientMessage& request,
           std::function<void(const v1::ServerMessage&)> then = {});
  void send(const v1::Command& command, std::function<void()> then = {});
  void prompt_chat(bool team);
  void show_invitation(const std::string& code) const;

 private:
  void hear(const v1::ServerMessage& message);

  const Context& context_;
  Settings settings_;
  v1::Presence presence_;
  Prose chat_;
  std::set<std::string> chat_ids_;
  Spot pointed_;
  std::int64_t pointed_until_ms_ = 0;
  std::string trouble_;
  int awaited_ = 0;
  bool commanding_ = false;
  // When service time was 0, by this machine's clock.
  std::chrono::steady_clock::time_point service_epoch_;
  std::unique_ptr<sdk::Room> room_;
};

}  // namespace guandu::terminal
