#pragma once

#include "tests/bench/versus/load/guandu/client.hpp"
#include "tests/bench/versus/load/rig/table.hpp"

namespace guandu::bench {

// A guest, who holds a lobby socket only for as long as it has business there.
class Account final : Client {
 public:
  using Client::Client;

  void sign_in(std::uint16_t port, Then then);
  // Signs in, and makes `room`.
  void host(std::uint16_t port, const v1::CreateSkirmish& request, Then then);

  const std::string& token() const { return token_; }
  const v1::RoomFound& room() const { return room_; }

 private:
  void on_frame(const v1::ServerFrame& frame) override;
  void leave();

  std::string token_;
  v1::RoomFound room_;
  // What to ask once welcomed.
  v1::ClientMessage request_;
  int rooms_made_ = 0;
  Then then_;
};

}  // namespace guandu::bench
