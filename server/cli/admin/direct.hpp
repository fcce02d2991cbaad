#pragma once

#include <string>

#include "server/admin/api/routes.hpp"

namespace guandu::cli {

// Without a server. For a change it holds the file, or joins the nodes for a moment, and runs the
// same rooms as a server would.
server::HttpAnswer answer_directly(const std::string& database, admin::Needs needs,
                                   const server::HttpCall& call);

}  // namespace guandu::cli
