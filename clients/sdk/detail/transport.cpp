#include "clients/sdk/detail/transport.hpp"

#include <openssl/x509v3.h>

#include <cerrno>
#include <fstream>
#include <map>
#include <new>
#include <system_error>

namespace guandu::sdk::detail {
namespace {

namespace ssl = boost::asio::ssl;

// Null if `ca_file` is of no use. Open sockets share a context, as the system's certificates are
// slow to load.
std::shared_ptr<ssl::context> trust_in(const std::string& ca_file) {
  thread_local std::map<std::string, std::weak_ptr<ssl::context>> loaded;
  if (auto shared = loaded[ca_file].lock()) return shared;

  auto context = std::make_shared<ssl::context>(ssl::context::tls_client);
  SSL_CTX_set_min_proto_version(context->native_handle(), TLS1_2_VERSION);
  context->set_verify_mode(ssl::verify_peer);
  if (ca_file.empty()) {
    context->set_default_verify_paths();
  } else if (SSL_CTX_load_verify_file(context->native_handle(), ca_file.c_str()) != 1) {
    return nullptr;
  }
  loaded[ca_file] = context;
  return context;
}

}  // namespace

std::optional<std::string> Transport::secure(const std::string& host, const std::string& ca_file) {
  trust_ = trust_in(ca_file);
  if (!trust_) {
    return std::ifstream(ca_file) ? "it is not a PEM file" : std::generic_category().message(errno);
  }
  host_ = host;
  SSL* session = tls_.emplace(tcp_, *trust_).native_handle();
  X509_VERIFY_PARAM* checks = SSL_get0_param(session);
  // An IP address is checked as such, and may not be sent as the server's name.
  if (X509_VERIFY_PARAM_set1_ip_asc(checks, host.c_str()) == 1) return std::nullopt;
  X509_VERIFY_PARAM_set_hostflags(checks, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
  if (X509_VERIFY_PARAM_set1_host(checks, host.c_str(), 0) != 1) throw std::bad_alloc();
  SSL_set_tlsext_host_name(session, host.c_str());
  return std::nullopt;
}

void Transport::shake_hands(std::function<void(boost::system::error_code)> done) {
  tls_->async_handshake(ssl::stream_base::client, std::move(done));
}

std::optional<std::string> Transport::certificate_fault() {
  const long verdict = SSL_get_verify_result(tls_->native_handle());
  std::string cause = X509_verify_cert_error_string(verdict);
  switch (verdict) {
    case X509_V_OK: return std::nullopt;
    case X509_V_ERR_HOSTNAME_MISMATCH:
    case X509_V_ERR_IP_ADDRESS_MISMATCH: return "it is not for " + host_;
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY:
    case X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT:
    case X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN: return "its issuer is not trusted (" + cause + ")";
    default: return cause;
  }
}

}  // namespace guandu::sdk::detail
