#include "storage/node_store.hpp"

#include "storage/room_rows.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {

void NodeStore::act_for(std::int64_t node_id) const { writer.act_for(node_id); }

bool NodeStore::is_shared() const { return writer.acts_for_a_node(); }

std::uint64_t NodeStore::progress() const { return writer.steps(); }

void NodeStore::drain(std::string name, AuditEntry entry, Done<bool> done) const {
  writer.submit(std::move(done), [name = std::move(name),
                                  entry = std::move(entry)](Transaction& in) {
    const bool found =
        in.database.find_integer("UPDATE node SET draining = true WHERE name = ? RETURNING 1", name)
            .has_value();
    if (found) write_audit(in.database, entry);
    return found;
  });
}

void NodeStore::hand_over(std::int64_t node_id, std::chrono::milliseconds now,
                          Done<Committed> done) const {
  writer.submit(std::move(done), [node_id, now](Transaction& in) {
    in.database.run("UPDATE node SET draining = true WHERE id = ? AND NOT draining", node_id);
    in.database.run("SELECT release_rooms(?, ?)", node_id, now.count());
    in.leases.forget();
    return Committed{};
  });
}

void NodeStore::ask_census(std::string question, Done<Committed> done) const {
  writer.submit(std::move(done), [question = std::move(question)](Transaction& in) {
    in.database.run("SELECT post('census', ?)", question);
    return Committed{};
  });
}

void NodeStore::answer_census(std::string question, std::string answer,
                              Done<Committed> done) const {
  writer.submit(std::move(done), [question = std::move(question),
                                  answer = std::move(answer)](Transaction& in) {
    in.database.run("INSERT INTO census SELECT ?, name, ?, seen_ms FROM node WHERE id = ?",
                    question, answer, in.database.node.value());
    return Committed{};
  });
}

void NodeStore::read_census(std::string question, Done<CensusAnswers> done) const {
  writer.submit(std::move(done), [question = std::move(question)](Transaction& in) {
    CensusAnswers answers;
    in.database.each(
        "SELECT name, answer FROM node LEFT JOIN census ON node_name = name AND question = ? "
        "WHERE NOT draining",
        [&](const Row& row) { answers[row.text(0)] = row.text(1); }, question);
    return answers;
  });
}

void NodeStore::close_census(std::string question, Done<Committed> done) const {
  writer.submit(std::move(done), [question = std::move(question)](Transaction& in) {
    in.database.run("DELETE FROM census WHERE question = ?", question);
    return Committed{};
  });
}

}  // namespace guandu::storage
