// One for each route, by the file that holds it. Each gives the answer's body, or throws.
#pragma once

#include "server/admin/api/call.hpp"

namespace guandu::admin {

// server_calls.cpp
Json show_status(const Call& call);
Json show_load(const Call& call);
Json show_description(const Call& call);
Json reload_content(const Call& call);
Json list_backups(const Call& call);
Json create_backup(const Call& call);
Json prune_now(const Call& call);
Json end_room(const Call& call);

// node_calls.cpp
Json list_rooms(const Call& call);
Json list_connections(const Call& call);
Json list_nodes(const Call& call);
Json drain_node(const Call& call);

// sql_calls.cpp
Json run_sql(const Call& call);
Json show_schema(const Call& call);
Json list_audit(const Call& call);

// save_calls.cpp
Json list_saves(const Call& call);
Json show_save(const Call& call);
Json list_history(const Call& call);
Json export_save_file(const Call& call);
Json import_save(const Call& call);
Json edit_save(const Call& call);
Json delete_save(const Call& call);
Json list_checkpoints(const Call& call);
Json create_checkpoint(const Call& call);
Json roll_back_save(const Call& call);

// event_calls.cpp
Json list_events(const Call& call);
Json list_firings(const Call& call);
Json add_event(const Call& call);
Json import_events(const Call& call);
Json edit_event(const Call& call);
Json delete_event(const Call& call);

// explanation.cpp
Json explain_event(const Call& call);

// dry_run.cpp
Json dry_run(const Call& call);

// people_calls.cpp
Json list_accounts(const Call& call);
Json ban_account(const Call& call);
Json unban_account(const Call& call);
Json reset_password(const Call& call);
Json list_reports(const Call& call);
Json resolve_report(const Call& call);
Json set_announcement(const Call& call);
Json clear_announcement(const Call& call);

}  // namespace guandu::admin
