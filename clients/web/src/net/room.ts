import type { MessageInitShape } from "@bufbuild/protobuf";
import type {
  BattleCommandSchema,
  BattleView,
  Cue,
  ForecastQuerySchema,
} from "../gen/guandu/v1/battle_pb";
import type { ChatLine, Pointed } from "../gen/guandu/v1/chat_pb";
import type {
  ConquestCommandSchema,
  ConquestView,
  OffersQuerySchema,
} from "../gen/guandu/v1/conquest_pb";
import type { SaveCommandSchema, SaveView } from "../gen/guandu/v1/save_pb";
import type { TableCommandSchema } from "../gen/guandu/v1/table_pb";
import type { CommandSchema, Diff, ReplayQuerySchema } from "../gen/guandu/v1/wire_pb";
import { Store } from "../store";
import { type Answer, Connection, randomKey } from "./connection";
import { traffic } from "./traffic";
import { applyBattleDiff, applyConquestDiff, applySaveDiff } from "./view";

type Command = NonNullable<MessageInitShape<typeof CommandSchema>["kind"]>;
export type BattleCommand = NonNullable<MessageInitShape<typeof BattleCommandSchema>["kind"]>;
export type SaveCommand = NonNullable<MessageInitShape<typeof SaveCommandSchema>["kind"]>;
type ConquestCommand = NonNullable<MessageInitShape<typeof ConquestCommandSchema>["kind"]>;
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
  conquest?: ConquestView;
  /** Ids of the seated accounts that are connected. */
  present: string[];
  onlookers: number;
  chat: ChatLine[];
  /** Counts the views that an admin's rollback has brought. What a screen kept is then untrue. */
  rollbacks: number;
}

const CHAT_KEPT = 200;
const instance = randomKey();
// Outlives a Room: a number used again on a later visit would be taken for a resend.
const lastSequences = new Map<string, number>();
/** Rooms that the player has left, and that stay open until their commands are answered. */
const lingering = new Map<string, Room>();

/** The server's latest view of one battle, save or conquest, and the way to change it. */
export class Room extends Store<RoomState> implements BattleFeed {
  private readonly connection: Connection;
  private readonly watchers = new Set<BattleWatcher>();
  private readonly pointWatchers = new Set<(pointed: Pointed) => void>();
  private version = 0;
  private unanswered = 0;
  private closed = false;
  private rolledBack = false;
  private lastCommand: Promise<unknown> = Promise.resolve();

  static open(id: string, token: string, invitation?: string): Room {
    const room = lingering.get(id);
    lingering.delete(id);
    if (room?.token === token) return room;
    room?.hangUp();
    return new Room(id, token, invitation);
  }

  private constructor(
    readonly id: string,
    readonly token: string,
    invitation = "",
  ) {
    super({ present: [], onlookers: 0, chat: [], rollbacks: 0 });
    this.connection = new Connection({
      roomId: id,
      // Somebody who has given up a seat needs the invitation to stay and watch.
      hello: () => ({
        token,
        instance,
        invitation: invitation || (this.state.battle ?? this.state.conquest)?.info?.invitation,
      }),
      receive: (message) => this.receive(message),
    });
    this.link.subscribe(() => this.link.state.refusal && this.count(-this.unanswered));
    this.link.subscribe(() => {
      this.rolledBack ||= this.link.state.setback?.code === "room_changed";
    });
  }

  get link() {
    return this.connection.link;
  }

  close(): void {
    if (this.unanswered > 0) lingering.set(this.id, this);
    else this.hangUp();
  }

  /** The room learns an account's name on connecting, so a new name needs a new socket. */
  signInAgain(): void {
    this.connection.reconnect();
  }

  watchBattle(watcher: BattleWatcher): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  watchPoints(watcher: (pointed: Pointed) => void): () => void {
    this.pointWatchers.add(watcher);
    return () => this.pointWatchers.delete(watcher);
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

  commandConquest(kind: ConquestCommand) {
    return this.command({ case: "conquest", value: { kind } });
  }

  commandTable(kind: TableCommand) {
    return this.command({ case: "table", value: { kind } });
  }

  say(text: string, team: boolean) {
    return this.connection.ask("done", { case: "say", value: { key: randomKey(), text, team } });
  }

  point({ x, y }: { x: number; y: number }) {
    return this.connection.ask("done", { case: "point", value: { cell: { x, y } } });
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

  offers(about: MessageInitShape<typeof OffersQuerySchema>["about"]) {
    return this.connection.ask("offers", { case: "offers", value: { about } });
  }

  chronicle(beforeId: number) {
    return this.connection.ask("chronicle", { case: "chronicle", value: { beforeId } });
  }

  exportSave() {
    return this.connection.ask("exported", { case: "exportSave", value: {} });
  }

  /** Commands go one at a time, each naming the decision that the player was looking at. */
  private command(kind: Command): Promise<unknown> {
    const { battle, save, conquest } = this.state;
    const decision = (battle?.flow ?? (save ?? conquest)?.status)?.decision;
    const sequence = (lastSequences.get(this.id) ?? 0) + 1;
    lastSequences.set(this.id, sequence);
    const send = () =>
      this.connection.ask("result", { case: "command", value: { sequence, decision, kind } });
    this.lastCommand = this.lastCommand.then(send, send);
    if (!this.closed && !this.link.state.refusal) {
      const answered = () => this.count(-1);
      this.count(1);
      this.lastCommand.then(answered, answered);
    }
    return this.lastCommand;
  }

  private count(commands: number): void {
    const change = Math.max(commands, -this.unanswered);
    this.unanswered += change;
    traffic.update({ unanswered: traffic.state.unanswered + change });
    if (this.unanswered > 0 || lingering.get(this.id) !== this) return;
    lingering.delete(this.id);
    this.hangUp();
  }

  private hangUp(): void {
    if (this.closed) return;
    this.closed = true;
    this.count(-this.unanswered);
    this.connection.close();
  }

  private receive(message: Answer): void {
    if (message.case === "presence") {
      this.update({ present: message.value.accountIds, onlookers: message.value.onlookers });
    } else if (message.case === "pointed") {
      for (const watcher of this.pointWatchers) watcher(message.value);
    } else if (message.case === "chat") {
      this.update({ chat: [...this.state.chat, ...message.value.lines].slice(-CHAT_KEPT) });
    } else if (message.case === "snapshot") {
      const { version, view } = message.value;
      this.version = version;
      this.update({ chat: [], rollbacks: this.state.rollbacks + Number(this.rolledBack) });
      this.rolledBack = false;
      if (view.case === "battle") this.showBattle(view.value, []);
      if (view.case === "save") this.update({ save: view.value });
      if (view.case === "conquest") this.update({ conquest: view.value });
    } else if (message.case === "diff") {
      if (message.value.version === this.version + 1) this.apply(message.value);
      else this.connection.reconnect();
    }
  }

  private apply({ version, view, cues }: Diff): void {
    const { battle, save, conquest } = this.state;
    this.version = version;
    if (battle) {
      this.showBattle(view.case === "battle" ? applyBattleDiff(battle, view.value) : battle, cues);
    } else if (save && view.case === "save") {
      this.update({ save: applySaveDiff(save, view.value) });
    } else if (conquest && view.case === "conquest") {
      this.update({ conquest: applyConquestDiff(conquest, view.value) });
    }
  }

  private showBattle(battle: BattleView, cues: Cue[]): void {
    this.update({ battle });
    for (const watcher of this.watchers) watcher(battle, cues);
  }
}
