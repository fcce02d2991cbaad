import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Regard, Regarded } from "../gen/guandu/v1/account_pb";
import type { Account, Difficulty } from "../gen/guandu/v1/common_pb";
import type { ConquestSettingsSchema } from "../gen/guandu/v1/conquest_pb";
import type { Catalog, Game, Listings } from "../gen/guandu/v1/lobby_pb";
import type { TableSettingsSchema } from "../gen/guandu/v1/table_pb";
import { storedToken, storeToken } from "../memory";
import { Store } from "../store";
import { type Answer, Connection, Refusal, type Request, randomKey } from "./connection";
import { Matchmaking } from "./matchmaking";
import { fetchToken } from "./sign-in";

const IMPORT_PART_BYTES = 32 * 1024;

export type Settings = MessageInitShape<typeof TableSettingsSchema>;

interface LobbyState {
  account?: Account;
  catalog?: Catalog;
  games?: Game[];
  /** Why `games` could not be listed. */
  gamesProblem?: string;
  listings?: Listings;
  regards?: Regarded[];
  /** Counts the sockets so far. What is watched has to be asked for again on each. */
  welcomes: number;
  /** Why the last account is no longer signed in here. */
  farewell?: Refusal;
}

/** Who the player is, and everything that happens outside a room. */
export class Lobby extends Store<LobbyState> {
  token = storedToken();
  private readonly connection = new Connection({
    hello: () => ({ token: this.token }),
    receive: (message, asked) => this.receive(message, asked),
  });
  readonly link = this.connection.link;
  /** For requests that only a page loaded later makes. */
  readonly ask = this.connection.ask.bind(this.connection);
  readonly matchmaking = new Matchmaking(this.connection);

  constructor() {
    super({ welcomes: 0 });
    this.link.subscribe(() => this.checkSignedIn(this.token, this.link.state.refusal));
    // The tabs of one browser share one account.
    addEventListener("storage", () => {
      const token = storedToken();
      if (token && token !== this.token) this.become(token);
    });
  }

  /** Carries on as a new guest if a socket was refused because this token is no good any more. */
  checkSignedIn(token: string, refusal: Refusal | undefined): void {
    if (token !== this.token || (refusal?.code !== "signed_out" && refusal?.code !== "bad_token"))
      return;
    this.become(storedToken() === token ? "" : storedToken());
    this.update({ farewell: refusal });
  }

  async signIn(name: string, password: string): Promise<void> {
    this.become(await fetchToken(name, password));
    this.update({ farewell: undefined });
  }

  rename(name: string) {
    return this.connection.ask("account", { case: "renameAccount", value: { name } });
  }

  register(name: string, password: string) {
    const value = { credentials: { name, password } };
    return this.connection.ask("account", { case: "registerAccount", value });
  }

  changePassword(oldPassword: string, newPassword: string) {
    const value = { oldPassword, newPassword };
    return this.connection.ask("done", { case: "changePassword", value });
  }

  listDevices() {
    return this.connection.ask("devices", { case: "listDevices", value: {} });
  }

  signOut(deviceId = "") {
    return this.connection.ask("done", { case: "signOut", value: { deviceId } });
  }

  deleteAccount(password: string) {
    return this.connection.ask("done", { case: "deleteAccount", value: { password } });
  }

  listRegards() {
    return this.connection.ask("regards", { case: "listRegards", value: {} });
  }

  setRegard(accountId: string, regard: Regard) {
    return this.connection.ask("regards", { case: "setRegard", value: { accountId, regard } });
  }

  leaderboard(offset: number) {
    return this.connection.ask("leaderboard", { case: "getLeaderboard", value: { offset } });
  }

  profile(accountId: string, cursor = "") {
    return this.connection.ask("profile", { case: "getProfile", value: { accountId, cursor } });
  }

  listGames(watch: boolean) {
    return this.connection.ask("games", { case: "listGames", value: { watch } });
  }

  async watchGames(): Promise<void> {
    this.update({ gamesProblem: undefined });
    try {
      await this.listGames(true);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      this.update({ gamesProblem: refusal.message });
    }
  }

  listRooms(value: { watch: boolean; fighting?: boolean; cursor?: string }) {
    return this.connection.ask("listings", { case: "listRooms", value });
  }

  createSave(campaignId: string, name: string, difficulty?: Difficulty) {
    const value = { requestKey: randomKey(), campaignId, name, difficulty };
    return this.connection.ask("room", { case: "createSave", value });
  }

  createSkirmish(
    scenarioId: string,
    againstComputer: boolean,
    settings: Settings,
    difficulty: Difficulty,
  ) {
    const value = { requestKey: randomKey(), scenarioId, againstComputer, settings, difficulty };
    return this.connection.ask("room", { case: "createSkirmish", value });
  }

  createConquest(
    worldId: string,
    name: string,
    settings: MessageInitShape<typeof ConquestSettingsSchema>,
  ) {
    const value = { requestKey: randomKey(), worldId, name, settings };
    return this.connection.ask("room", { case: "createConquest", value });
  }

  importSave(file: Uint8Array) {
    const requestKey = randomKey();
    const parts: Request[] = [];
    for (let offset = 0; offset === 0 || offset < file.length; offset += IMPORT_PART_BYTES) {
      const end = offset + IMPORT_PART_BYTES;
      const value = {
        requestKey,
        offset,
        part: file.subarray(offset, end),
        last: end >= file.length,
      };
      parts.push({ case: "importSave", value });
    }
    return this.connection.ask("room", ...parts);
  }

  findInvitation(invitation: string) {
    return this.connection.ask("room", { case: "findInvitation", value: { invitation } });
  }

  /** Starts over with another token, or with none as a new guest. */
  private become(token: string): void {
    this.token = token;
    storeToken(token);
    this.matchmaking.forget();
    this.connection.restart();
    this.update({ account: undefined, games: undefined, listings: undefined, regards: undefined });
  }

  private receive(message: Answer, asked: boolean): void {
    if (message.case === "account") this.update({ account: message.value });
    if (message.case === "games") this.update({ games: message.value.games });
    if (message.case === "listings") this.update({ listings: message.value });
    if (message.case === "regards") this.update({ regards: message.value.accounts });
    if (message.case === "queue") this.matchmaking.hear(message.value, asked);
    if (message.case !== "welcome") return;
    const { token, account, catalog } = message.value;
    if (token) {
      this.token = token;
      storeToken(token);
    }
    this.update({ account, catalog, welcomes: this.state.welcomes + 1 });
    this.matchmaking.resume();
  }
}
