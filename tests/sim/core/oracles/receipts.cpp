#include "tests/sim/core/oracles/receipts.hpp"

namespace guandu::sim {

void Receipts::note_sent(const std::string& instance, const v1::Command& command) {
  clients_[instance].sent.try_emplace(command.sequence(), command);
}

const v1::Command& Receipts::note_stored(const v1::Receipt& receipt) {
  const std::string& instance = receipt.instance();
  if (receipt.sequence() <= last_stored(instance)) {
    report_.fail(Promise::exactly_once, "command {} of {} was carried out after its command {}",
                 receipt.sequence(), instance, last_stored(instance));
  }
  Client& client = clients_[instance];
  client.stored[receipt.sequence()] = receipt.version();
  const auto sent = client.sent.find(receipt.sequence());
  if (sent == client.sent.end()) {
    report_.fail(Promise::exactly_once, "{} never sent command {}", instance, receipt.sequence());
    return v1::Command::default_instance();
  }
  report_.count("accepted: " + kind_of(sent->second));
  report_.count("total: commands accepted");
  return sent->second;
}

std::optional<std::uint32_t> Receipts::find(const std::string& instance,
                                            std::uint32_t sequence) const {
  const Client* client = find_by_id(clients_, instance);
  if (client == nullptr || !client->stored.contains(sequence)) return std::nullopt;
  return client->stored.at(sequence);
}

std::uint32_t Receipts::last_stored(const std::string& instance) const {
  const Client* client = find_by_id(clients_, instance);
  return client == nullptr || client->stored.empty() ? 0 : client->stored.rbegin()->first;
}

const std::string& kind_of(const google::protobuf::Message& command) {
  const auto* reflection = command.GetReflection();
  const auto* field = reflection->GetOneofFieldDescriptor(
      command, command.GetDescriptor()->FindOneofByName("kind"));
  if (field == nullptr) return command.GetDescriptor()->name();
  const bool is_envelope = field->message_type()->name().ends_with("Command");
  return is_envelope ? kind_of(reflection->GetMessage(command, field)) : field->name();
}

}  // namespace guandu::sim
