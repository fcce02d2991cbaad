#include "tests/clients/support/tls_proxy.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/write.hpp>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <array>
#include <stdexcept>

#include "tests/process/harness/loop.hpp"

namespace guandu::test {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

struct Identity {
  std::shared_ptr<EVP_PKEY> key{EVP_EC_gen("P-256"), EVP_PKEY_free};
  std::shared_ptr<X509> certificate{X509_new(), X509_free};
};

// Without an issuer it signs its own.
Identity issue(const std::string& subject, int extension, const std::string& value, int days,
               const Identity* issuer = nullptr) {
  constexpr long day = 24L * 60 * 60;
  Identity made;
  if (!issuer) issuer = &made;
  X509* certificate = made.certificate.get();
  X509_set_version(certificate, X509_VERSION_3);
  X509_gmtime_adj(X509_getm_notBefore(certificate), -30 * day);
  X509_gmtime_adj(X509_getm_notAfter(certificate), days * day);
  X509_set_pubkey(certificate, made.key.get());
  X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), "CN", MBSTRING_ASC,
                             reinterpret_cast<const unsigned char*>(subject.c_str()), -1, -1, 0);
  X509_set_issuer_name(certificate, X509_get_subject_name(issuer->certificate.get()));
  const std::shared_ptr<X509_EXTENSION> field(
      X509V3_EXT_conf_nid(nullptr, nullptr, extension, value.c_str()), X509_EXTENSION_free);
  if (!field || X509_add_ext(certificate, field.get(), -1) != 1 ||
      X509_sign(certificate, issuer->key.get(), EVP_sha256()) == 0) {
    throw std::runtime_error("cannot make a certificate with " + value);
  }
  return made;
}

}  // namespace

struct TlsProxy::Tunnel : std::enable_shared_from_this<Tunnel> {
  using Buffer = std::array<char, 16384>;

  explicit Tunnel(asio::ssl::context& context) : outer(loop(), context) {}

  template <typename From, typename To>
  void carry(From& from, To& to, Buffer& buffer) {
    from.async_read_some(
        asio::buffer(buffer), [&, self = shared_from_this()](error_code error, std::size_t size) {
          if (error) {
            self->outer.next_layer().close(error);
            self->inner.close(error);
            return;
          }
          asio::async_write(to, asio::buffer(buffer, size),
                            [&, self](error_code, std::size_t) { self->carry(from, to, buffer); });
        });
  }

  asio::ssl::stream<tcp::socket> outer;
  tcp::socket inner{loop()};
  Buffer inward{};
  Buffer outward{};
};

struct TlsProxy::State : std::enable_shared_from_this<State> {
  void accept() {
    const auto tunnel = std::make_shared<Tunnel>(context);
    acceptor.async_accept(tunnel->outer.next_layer(),
                          [self = shared_from_this(), tunnel](error_code error) {
                            if (error || !self->acceptor.is_open()) return;
                            ++self->connections;
                            tunnel->outer.async_handshake(asio::ssl::stream_base::server,
                                                          [self, tunnel](error_code failure) {
                                                            if (!failure) self->connect(*tunnel);
                                                          });
                            self->accept();
                          });
  }

  void connect(Tunnel& tunnel) {
    const char* name = SSL_get_servername(tunnel.outer.native_handle(), TLSEXT_NAMETYPE_host_name);
    server_name = name ? name : "";
    error_code error;
    tunnel.inner.connect({asio::ip::address_v4::loopback(), upstream_port}, error);
    if (error) return;
    tunnel.carry(tunnel.outer, tunnel.inner, tunnel.inward);
    tunnel.carry(tunnel.inner, tunnel.outer, tunnel.outward);
  }

  asio::ssl::context context{asio::ssl::context::tls_server};
  tcp::acceptor acceptor{loop(), {asio::ip::address_v4::loopback(), 0}};
  std::uint16_t upstream_port = 0;
  int connections = 0;
  std::string server_name;
};

TlsProxy::TlsProxy(const std::string& upstream_url, const Certificate& certificate)
    : state_(std::make_shared<State>()) {
  const Identity authority = issue("Test authority", NID_basic_constraints, "CA:TRUE", 2);
  const Identity server =
      issue("Test server", NID_subject_alt_name, certificate.names, certificate.days, &authority);
  const std::shared_ptr<BIO> file(BIO_new_file(ca_file().c_str(), "w"), BIO_free);
  PEM_write_bio_X509(file.get(), authority.certificate.get());
  SSL_CTX_use_certificate(state_->context.native_handle(), server.certificate.get());
  SSL_CTX_use_PrivateKey(state_->context.native_handle(), server.key.get());
  state_->upstream_port =
      static_cast<std::uint16_t>(std::stoi(upstream_url.substr(upstream_url.rfind(':') + 1)));
  state_->accept();
}

TlsProxy::~TlsProxy() { state_->acceptor.close(); }

std::string TlsProxy::url(const std::string& host) const {
  return "wss://" + host + ":" + std::to_string(state_->acceptor.local_endpoint().port()) + "/ws";
}

int TlsProxy::connections() const { return state_->connections; }

std::string TlsProxy::server_name() const { return state_->server_name; }

}  // namespace guandu::test
