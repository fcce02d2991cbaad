#pragma once

#include "server/admin/api/routes.hpp"

namespace guandu::cli {

// An answer on standard output, or an error on standard error. Returns the exit code.
int print_answer(const admin::Route& route, const server::HttpAnswer& answer, bool as_json);

}  // namespace guandu::cli
