import type { Account } from "../gen/guandu/v1/common_pb";
import type { Catalog } from "../gen/guandu/v1/lobby_pb";
import { storedToken, storeToken } from "../memory";
import { Store } from "../store";
import { type Answer, Connection, type Request, randomKey } from "./connection";

const IMPORT_PART_BYTES = 32 * 1024;

/** Who the player is, and everything that happens outside a room. */
export class Lobby extends Store<{ account?: Account; catalog?: Catalog }> {
  token = storedToken();
  private readonly connection = new Connection({
    hello: () => ({ token: this.token }),
    receive: (message) => this.receive(message),
  });
  readonly link = this.connection.link;

  constructor() {
    super({});
  }

  async rename(name: string): Promise<void> {
    const account = await this.connection.ask("account", {
      case: "renameAccount",
      value: { name },
    });
    this.update({ account });
  }

  async listGames() {
    return (await this.connection.ask("games", { case: "listGames", value: {} })).games;
  }

  createSave(campaignId: string, name: string) {
    const value = { requestKey: randomKey(), campaignId, name };
    return this.connection.ask("room", { case: "createSave", value });
  }

  createSkirmish(scenarioId: string, againstComputer: boolean) {
    const value = { requestKey: randomKey(), scenarioId, againstComputer };
    return this.connection.ask("room", { case: "createSkirmish", value });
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

  private receive(message: Answer): void {
    if (message.case !== "welcome") return;
    const { token, account, catalog } = message.value;
    if (token) {
      this.token = token;
      storeToken(token);
    }
    this.update({ account, catalog });
  }
}
