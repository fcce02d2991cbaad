#include "server/admin/api/api.hpp"

#include <spdlog/spdlog.h>

#include "server/admin/api/routes.hpp"
#include "server/admin/await.hpp"
#include "server/runtime/text.hpp"

namespace guandu::admin {
namespace {

std::vector<std::string> segments_of(std::string_view path) {
  std::vector<std::string> segments(1);
  for (const char letter : path) {
    if (letter == '/') {
      segments.emplace_back();
    } else {
      segments.back() += letter;
    }
  }
  return segments;
}

// What stands in the place of each `{name}`; unset if the path is another.
std::optional<Spelt> match_path(const Route& route, const std::vector<std::string>& path) {
  const std::vector<std::string> pattern = segments_of(route.path);
  if (pattern.size() != path.size()) return std::nullopt;
  Spelt found;
  for (std::size_t index = 0; index < path.size(); ++index) {
    if (pattern[index].starts_with('{') && !path[index].empty()) {
      found.emplace_back(pattern[index].substr(1, pattern[index].size() - 2), path[index]);
    } else if (pattern[index] != path[index]) {
      return std::nullopt;
    }
  }
  return found;
}

Json run_route(const Context& context, const server::HttpCall& request, const std::string& actor) {
  const auto path = segments_of(request.path.substr(server::admin_api_path.size()));
  bool path_is_known = false;
  for (const Route& route : routes()) {
    std::optional<Spelt> spelt = match_path(route, path);
    path_is_known = path_is_known || spelt;
    if (!spelt || route.method != request.method) continue;
    spelt->insert(spelt->end(), request.query.begin(), request.query.end());
    const Json body = request.body.empty() ? Json::object() : parse_json(request.body, "The body");
    return route.handler({context, actor, route.command, checked_arguments(route, *spelt, body)});
  }
  if (path_is_known) throw Refused(405, "wrong_method", "That method does not work on this path.");
  throw not_found("path in the admin API");
}

}  // namespace

server::HttpAnswer error_answer(unsigned status, const std::string& code,
                                const std::string& message,
                                const std::vector<std::string>& problems) {
  return {status,
          text_of({{"error", {{"code", code}, {"message", message}, {"problems", problems}}}})};
}

server::HttpAnswer answer(const Context& context, const server::HttpCall& request,
                          const std::string& actor) {
  try {
    return {200, text_of(run_route(context, request, actor))};
  } catch (const Refused& refusal) {
    return error_answer(refusal.status, refusal.code, refusal.what(), refusal.problems);
  } catch (const Unavailable& error) {
    return error_answer(503, "unavailable", error.what());
  } catch (const std::exception& error) {
    if (context.upkeep != nullptr)
      spdlog::error("an admin request failed: {}", server::printable(error.what()));
    return error_answer(500, "failed", error.what());
  }
}

}  // namespace guandu::admin
