import type { SaveView } from "../gen/guandu/v1/save_pb";
import type { Room } from "../net/room";

/** What every panel of the camp is given. */
export interface Camp {
  room: Room;
  save: SaveView;
  /** What the address picks within the tab, such as an officer. */
  item: string;
  seated: boolean;
  host: boolean;
  hostName: string;
  /** The party is between battles with nothing pending. */
  resting: boolean;
  /** Why this player cannot trade now; empty when they can. */
  purseNote: string;
}
