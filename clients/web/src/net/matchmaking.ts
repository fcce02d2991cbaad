import type { Queue } from "../gen/guandu/v1/ladder_pb";
import { Store } from "../store";
import { type Connection, Refusal } from "./connection";

interface Search {
  scenarioId: string;
  daily: boolean;
  /** By `performance.now()`. */
  since: number;
}

interface State {
  search?: Search;
  /** The room of a match that the player has yet to be taken to. */
  matched?: string;
  /** Why the last search was refused. */
  refusal?: Refusal;
}

/** The wait for a rated opponent. The server forgets it with the socket, so it is kept here. */
export class Matchmaking extends Store<State> {
  constructor(private readonly connection: Connection) {
    super({});
  }

  seek(scenarioId: string, daily: boolean): void {
    this.update({ search: { scenarioId, daily, since: performance.now() }, refusal: undefined });
    if (this.connection.link.state.status === "open") this.resume();
  }

  async resume(): Promise<void> {
    const { search } = this.state;
    if (!search) return;
    const value = { scenarioId: search.scenarioId, daily: search.daily };
    try {
      await this.connection.ask("queue", { case: "joinQueue", value });
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (search === this.state.search) this.update({ search: undefined, refusal });
    }
  }

  cancel() {
    this.forget();
    return this.connection.ask("queue", { case: "leaveQueue", value: {} });
  }

  forget(): void {
    this.update({ search: undefined, matched: undefined, refusal: undefined });
  }

  hear({ waiting, roomId }: Queue, asked: boolean): void {
    if (roomId) this.update({ search: undefined, matched: roomId });
    // The answer to a cancellation may come after a new search has begun.
    else if (!waiting && !asked) this.update({ search: undefined });
  }
}
