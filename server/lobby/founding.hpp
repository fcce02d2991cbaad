// What each request for a new game would store.
#pragma once

#include <string>

#include "guandu/v1/lobby.pb.h"
#include "server/runtime/services.hpp"
#include "shared/base/result.hpp"
#include "shared/content/pack.hpp"
#include "storage/records.hpp"

namespace guandu::server {

Result<storage::StoredSave, v1::Error> found_save(const v1::CreateSave& request, const Pack& pack,
                                                  const v1::Account& host, const Seed& seed);

Result<storage::StoredSave, v1::Error> found_conquest(const v1::CreateConquest& request,
                                                      const Pack& pack, const v1::Account& host,
                                                      const Seed& seed);

// An empty `name` takes the file's. A file holds no seed, so its world's future is rolled anew.
Result<storage::StoredSave, v1::Error> found_imported_save(const std::string& file,
                                                           const std::string& name,
                                                           const Pack& pack,
                                                           const v1::Account& host,
                                                           const Seed& seed);

Result<storage::NewBattle, v1::Error> found_skirmish(const v1::CreateSkirmish& request,
                                                     const v1::Account& host,
                                                     const Services& services);

}  // namespace guandu::server
