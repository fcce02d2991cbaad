#include "clients/sdk/connection.hpp"

#include "clients/sdk/detail/address.hpp"

namespace guandu::sdk {

bool is_socket_url(const std::string& url) {
  return detail::socket_address(url, "", "").has_value();
}

}  // namespace guandu::sdk
