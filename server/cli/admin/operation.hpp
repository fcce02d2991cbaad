#pragma once

#include <string>

#include "server/admin/api/routes.hpp"

namespace guandu::cli {

struct OperationOptions {
  // For a parameter that is a file, its path.
  admin::Spelt arguments;
  std::string url;
  std::string token;
  std::string token_file;
  std::string ca_file;
  std::string database;
  bool json = false;
};

// Through the server or on the database, and prints the answer.
int run_operation(const admin::Route& route, OperationOptions options);

// Who this is, for the audit log.
std::string local_actor();

}  // namespace guandu::cli
