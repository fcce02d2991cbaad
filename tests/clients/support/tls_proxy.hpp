#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "tests/support/files.hpp"

namespace guandu::test {

struct Certificate {
  // Its subject's alternative names.
  std::string names = "DNS:localhost,IP:127.0.0.1";
  // Negative for one that has expired.
  int days = 2;
};

// Ends TLS on a loopback port, and passes the bytes on to the port of `upstream_url`. Each proxy
// has a certificate authority of its own.
class TlsProxy {
 public:
  explicit TlsProxy(const std::string& upstream_url, const Certificate& certificate = {});
  ~TlsProxy();
  TlsProxy(const TlsProxy&) = delete;
  TlsProxy& operator=(const TlsProxy&) = delete;

  std::string url(const std::string& host = "localhost") const;
  std::string ca_file() const { return folder_.path() / "ca.pem"; }
  int connections() const;
  // That the latest client asked for.
  std::string server_name() const;

 private:
  struct Tunnel;
  struct State;
  TempDir folder_;
  std::shared_ptr<State> state_;
};

}  // namespace guandu::test
