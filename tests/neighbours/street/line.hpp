#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace guandu::test {

// One of many loopback addresses, 127.1.x.y, each of which the server takes for another machine.
struct House {
  int number = 0;
};

// A TCP connection to a loopback port that, unlike the harness's, belongs to no event loop. Closing
// resets it, so that a flood of them leaves no ports in TIME_WAIT.
class Line {
 public:
  Line(std::uint16_t port, House from);
  Line(Line&& other) noexcept;
  ~Line();

  int descriptor() const { return descriptor_; }
  bool has_ended() const { return ended_; }

  // These two never wait. The first gives how much the kernel has taken.
  std::size_t write_some(std::string_view bytes);
  void read_some(std::string& into);

  // These two wait, and throw if the connection ends first.
  void write(std::string_view bytes);
  void read_more(std::string& into);

  std::string read_to_end();

 private:
  void await(short event) const;

  int descriptor_;
  bool ended_ = false;
};

enum class Opcode : std::uint8_t { continuation = 0, binary = 2, close = 8, ping = 9, pong = 10 };

// A WebSocket frame from a client.
std::string client_frame(Opcode opcode, std::string_view payload, bool last = true);

}  // namespace guandu::test
