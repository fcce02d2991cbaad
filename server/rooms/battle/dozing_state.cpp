#include "server/rooms/battle/dozing_state.hpp"

#include "proto/codec/battle_records.hpp"

namespace guandu::server {

void DozingState::doze() {
  if (!state_) return;
  record_ = codec::to_record(*state_).SerializeAsString();
  pack_ = state_->pack;
  state_.reset();
}

battle::State& DozingState::wake() const {
  v1::BattleRecord record;
  if (!record.ParseFromString(record_)) throw std::logic_error("a packed battle cannot be parsed");
  state_ = std::make_unique<battle::State>(codec::from_record(record, pack_));
  std::string().swap(record_);
  pack_.reset();
  return *state_;
}

}  // namespace guandu::server
