import type { MessageInitShape } from "@bufbuild/protobuf";
import type {
  BattleCommandSchema,
  BattleView,
  Cue,
  ForecastQuerySchema,
} from "../gen/guandu/v1/battle_pb";
import type { ChatLine } from "../gen/guandu/v1/chat_pb";
import type { SaveCommandSchema, SaveView } from "../gen/guandu/v1/save_pb";
import type { TableCommandSchema } from "../gen/guandu/v1/table_pb";
import type { CommandSchema, Diff, ReplayQuerySchema } from "../gen/guandu/v1/wire_pb";
import { Store } from "../store";
import { type Answer, Connection, randomKey } from "./connection";
import { applyBattleDiff, applySaveDiff } from "./view";

type Command = NonNullable<MessageInitShape<typeof CommandSchema>["kind"]>;
export type BattleCommand = NonNullable<MessageInitShape<typeof BattleCommandSchema>["kind"]>;
export type SaveCommand = NonNullable<MessageInitShape<typeof SaveCommandSchema>["kind"]>;
type TableCommand = NonNullable<MessageInitShape<typeof TableCommandSchema>["kind"]>;
export type ReplayQuery = MessageInitShape<typeof ReplayQuerySchema>;
export type BattleWatcher = (view: BattleView, cues: Cue[]) => void;

/** Where a battle's views come from: its room, or a replay. */
export interface BattleFeed {
  /** Hears each new battle view, with the cues that led to it. Returns a way to stop. */
  watchBattle(watcher: BattleWatcher): () => void;
}

interface RoomState {
  battle?: BattleView;
  save?: SaveView;
  /** Ids of the seated accounts that are connected. */
  present: string[];
  onlookers: number;
  chat: ChatLine[];
}

const CHAT_KEPT = 200;
const instance = randomKey();
// Outlives a Room: a number used again on a later visit would be taken for a resend.
const lastSequences = new Map<string, number>();

/** The server's latest view of one battle or save, and the way to change it. */
export class Room extends Store<RoomState> implements BattleFeed {
  private readonly connection: Connection;
  private readonly watchers = new Set<BattleWatcher>();
  private version = 0;
  private lastCommand: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: string,
    readonly token: string,
    invitation = "",
  ) {
    super({ present: [], onlookers: 0, chat: [] });
    this.connection = new Connection({
      roomId: id,
      // Somebody who has given up a seat needs the invitation to stay and watch.
      hello: () => ({
        token,
        instance,
        invitation: invitation || this.state.battle?.info?.invitation,
      }),
      receive: (message) => this.receive(message),
    });
  }

  get link() {
    return this.connection.link;
  }

  close(): void {
    this.connection.close();
  }

  /** The room learns an account's name on connecting, so a new name needs a new socket. */
  signInAgain(): void {
    this.connection.reconnect();
  }

  watchBattle(watcher: BattleWatcher): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  takeSeat(number?: number) {
    return this.command({ case: "takeSeat", value: { number } });
  }

  leaveSeat() {
    return this.command({ case: "leaveSeat", value: {} });
  }

  commandBattle(kind: BattleCommand) {
    return this.command({ case: "battle", value: { kind } });
  }

  commandSave(kind: SaveCommand) {
    return this.command({ case: "save", value: { kind } });
  }

  commandTable(kind: TableCommand) {
    return this.command({ case: "table", value: { kind } });
  }

  say(text: string, team: boolean) {
    return this.connection.ask("done", { case: "say", value: { key: randomKey(), text, team } });
  }

  reportLine(lineId: string, reason: string) {
    return this.connection.ask("done", { case: "reportLine", value: { lineId, reason } });
  }

  replay(value: ReplayQuery) {
    return this.connection.ask("replay", { case: "replay", value });
  }

  options(unitId: number) {
    return this.connection.ask("options", { case: "options", value: { unitId } });
  }

  forecast(value: MessageInitShape<typeof ForecastQuerySchema>) {
    return this.connection.ask("forecast", { case: "forecast", value });
  }

  danger() {
    return this.connection.ask("danger", { case: "danger", value: {} });
  }

  exportSave() {
    return this.connection.ask("exported", { case: "exportSave", value: {} });
  }

  /** Commands go one at a time, each naming the decision that the player was looking at. */
  private command(kind: Command): Promise<unknown> {
    const decision = (this.state.battle?.flow ?? this.state.save?.status)?.decision;
    const sequence = (lastSequences.get(this.id) ?? 0) + 1;
    lastSequences.set(this.id, sequence);
    const send = () =>
      this.connection.ask("result", { case: "command", value: { sequence, decision, kind } });
    this.lastCommand = this.lastCommand.then(send, send);
    return this.lastCommand;
  }

  private receive(message: Answer): void {
    if (message.case === "presence") {
      this.update({ present: message.value.accountIds, onlookers: message.value.onlookers });
    } else if (message.case === "chat") {
      this.update({ chat: [...this.state.chat, ...message.value.lines].slice(-CHAT_KEPT) });
    } else if (message.case === "snapshot") {
      const { version, view } = message.value;
      this.version = version;
      this.update({ chat: [] });
      if (view.case === "battle") this.showBattle(view.value, []);
      if (view.case === "save") this.update({ save: view.value });
    } else if (message.case === "diff") {
      if (message.value.version === this.version + 1) this.apply(message.value);
      else this.connection.reconnect();
    }
  }

  private apply({ version, view, cues }: Diff): void {
    const { battle, save } = this.state;
    this.version = version;
    if (battle) {
      this.showBattle(view.case === "battle" ? applyBattleDiff(battle, view.value) : battle, cues);
    } else if (save && view.case === "save") {
      this.update({ save: applySaveDiff(save, view.value) });
    }
  }

  private showBattle(battle: BattleView, cues: Cue[]): void {
    this.update({ battle });
    for (const watcher of this.watchers) watcher(battle, cues);
  }
}
