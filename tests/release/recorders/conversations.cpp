// record_conversations FOLDER talks to a new server once in each subprotocol, and leaves every byte
// of it there. It rolls no dice and leaves the computer out, since a later release may change both.
#include <fmt/core.h>
#include <google/protobuf/util/json_util.h>

#include <deque>

#include "clients/sdk/view.hpp"
#include "tests/process/harness/client.hpp"
#include "tests/release/kit/fixture.hpp"

namespace guandu::test {
namespace {

using nlohmann::json;

// One socket. It writes down each step.
class Line {
 public:
  Line(const Server& server, const std::string& target, const std::string& subprotocol, json& steps)
      : steps_(steps),
        number_(steps.size()),
        json_(subprotocol == json_subprotocol),
        socket_(server.port(), target, {{"Sec-WebSocket-Protocol", subprotocol}}) {
    steps_.push_back({{"socket", number_}, {"open", target}});
  }

  v1::ServerMessage ask(const std::string& request, const std::string& refusal = "") {
    auto message = proto<v1::ClientMessage>(request);
    message.set_request_id(++request_id_);
    send(message);
    while (answer_.request_id() != request_id_) receive();
    const v1::Error& error = answer_.has_result() ? answer_.result().error() : answer_.error();
    if (error.code() != refusal) throw std::runtime_error(request + " got `" + error.code() + '`');
    return answer_;
  }

  void command(const std::string& command, const std::string& refusal = "") {
    ask("ping {}");
    last_command_ =
        fmt::format("command {{ sequence: {} decision: {} {} }}", ++sequence_,
                    std::max({view.battle().flow().decision(), view.save().status().decision(),
                              view.conquest().status().decision()}),
                    command);
    ask(last_command_, refusal);
  }

  void resend() { ask(last_command_); }

  v1::Snapshot view;

 private:
  void send(const v1::ClientMessage& message) {
    std::string bytes;
    if (json_) {
      std::ignore = google::protobuf::util::MessageToJsonString(message, &bytes);
      socket_.send_text(bytes);
    } else {
      bytes = message.SerializeAsString();
      socket_.send(bytes);
    }
    write_down("sent", bytes);
  }

  void receive() {
    const std::string bytes = socket_.receive().value();
    write_down("received", bytes);
    v1::ServerFrame frame;
    if (json_ ? !google::protobuf::util::JsonStringToMessage(bytes, &frame).ok()
              : !frame.ParseFromString(bytes)) {
      throw std::runtime_error("an unreadable frame");
    }
    for (const v1::ServerMessage& message : frame.messages()) {
      if (message.request_id() != 0) answer_ = message;
      if (message.has_snapshot()) view = message.snapshot();
      const v1::Diff& diff = message.diff();
      if (diff.has_battle()) sdk::apply(*view.mutable_battle(), diff.battle());
      if (diff.has_save()) sdk::apply(*view.mutable_save(), diff.save());
      if (diff.has_conquest()) sdk::apply(*view.mutable_conquest(), diff.conquest());
    }
  }

  void write_down(const char* what, const std::string& bytes) {
    steps_.push_back({{"socket", number_}, {what, json_ ? bytes : to_hex(bytes)}});
  }

  json& steps_;
  std::size_t number_;
  bool json_;
  WebSocket socket_;
  v1::ServerMessage answer_;
  std::string last_command_;
  std::uint32_t request_id_ = 0;
  std::uint32_t sequence_ = 0;
};

class Conversation {
 public:
  Conversation(const std::string& content, std::string subprotocol)
      : server_(
            {"--data", content, "--max-commands-per-second", "0", "--password-memory-mib", "1"}),
        subprotocol_(std::move(subprotocol)) {}

  json hold() {
    Line& ana = open("/ws");
    Line& bo = open("/ws");
    host_ = ana.ask("hello { guest_name: 'Ana' }").welcome().token();
    guest_ = bo.ask("hello { guest_name: '夏侯惇 🐎' }").welcome().token();
    fight_a_skirmish(ana, bo);
    run_a_camp(ana);
    lead_a_nation(ana);
    for (const char* request :
         {"list_games {}", "get_profile {}", "get_leaderboard {}", "get_palette {}",
          "join_queue { scenario_id: 'guandu_plain' }", "leave_queue {}", "list_devices {}"}) {
      ana.ask(request);
    }
    mind_an_account();
    return steps_;
  }

 private:
  Line& open(const std::string& target) {
    return lines_.emplace_back(server_, target, subprotocol_, steps_);
  }

  Line& enter(const std::string& token, const std::string& room_id,
              const std::string& invitation = "") {
    Line& line = open("/ws?room=" + room_id);
    line.ask("hello { instance: 'one' token: '" + token + "' invitation: '" + invitation + "' }");
    line.ask("ping {}");
    return line;
  }

  void fight_a_skirmish(Line& ana, Line& bo) {
    const v1::RoomFound room =
        ana.ask(
               "create_skirmish { request_key: 'a' scenario_id: 'night_raid' "
               "settings { listed: true bank { seconds: 3600 } } }")
            .room();
    Line& west = enter(host_, room.room_id());
    bo.ask("list_rooms {}");
    bo.ask("find_invitation { invitation: '" + room.invitation() + "' }");
    Line& east = enter(guest_, room.room_id(), room.invitation());
    east.command("take_seat {}");
    east.ask("say { key: 'k' text: '请 <b>' }");
    east.command(end_phase);
    west.command(end_phase);

    const v1::Cell cell = west.ask("options { unit_id: 1 }").options().moves(0).cell();
    west.ask("danger {}");
    west.ask("point { cell { x: 2 y: 2 } }");
    const std::string move =
        "battle { move { unit_id: 1 to { " + cell.ShortDebugString() + " } } }";
    west.command(move);
    west.resend();
    west.command("take_seat {}", "already_seated");
    west.command("battle { wait { unit_id: 2 facing: FACING_NORTH } }");
    west.command(end_phase);
    east.command("table { offer_draw {} }");
    west.command("table { decline_draw {} }");
    east.command("battle { resign {} }");
    west.ask("replay { side: TEAM_ENEMY }");
    west.command("table { rematch {} }");
    east.command("table { rematch {} }");
    west.ask("ping {}");
    enter(host_, west.view.battle().table().rematch_room_id());
  }

  void run_a_camp(Line& ana) {
    Line& camp =
        enter(host_, ana.ask("create_save { request_key: 'b' campaign_id: 'cao_cao_campaign' }")
                         .room()
                         .room_id());
    camp.command("save { rename { name: 'Qiao' } }");
    camp.command("save { lock_purse { locked: true } }");
    camp.ask("export_save {}");
    camp.command("save { start_battle { scenario_id: '001_yellow_turbans' } }");
  }

  void lead_a_nation(Line& ana) {
    Line& desk = enter(
        host_, ana.ask("create_conquest { request_key: 'c' world_id: 'isle' }").room().room_id());
    desk.command("conquest { lead { nation_id: 1 } }");
    desk.ask("offers { officer_id: 1 }");
    desk.command("conquest { order { officer_id: 1 recruit { crew: 100 } } }");
    desk.command("conquest { cancel { officer_id: 1 } }");
    desk.ask("chronicle { before_id: 1000 }");
  }

  void mind_an_account() {
    const std::string credentials = "credentials { name: 'Cy' password: 'long enough' }";
    Line& phone = open("/ws");
    phone.ask("hello { guest_name: 'Cy' }");
    phone.ask("register_account { " + credentials + " }");
    open("/ws").ask("hello { " + credentials + " }");
    open("/ws").ask("hello { token: 'forged' }", "bad_token");
  }

  Server server_;
  std::string subprotocol_;
  json steps_ = json::array();
  std::deque<Line> lines_;
  std::string host_;
  std::string guest_;
};

void record(const std::filesystem::path& folder) {
  const TempDir scratch;
  const std::string content = unpack_content(folder, scratch);
  json conversations;
  for (const std::string& subprotocol : {binary_subprotocol, json_subprotocol})
    conversations[subprotocol] = Conversation(content, subprotocol).hold();
  write_packed(folder / "conversations.json.gz", conversations.dump(1));
}

}  // namespace
}  // namespace guandu::test

int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "Usage: record_conversations FOLDER\n");
    return 2;
  }
  guandu::test::record(argv[1]);
}
