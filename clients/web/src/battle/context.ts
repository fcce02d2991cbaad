import type { BattleView } from "../gen/guandu/v1/battle_pb";
import type { Seat } from "../gen/guandu/v1/common_pb";
import type { Table } from "../gen/guandu/v1/table_pb";
import type { Room } from "../net/room";
import type { Draft } from "./draft";
import type { Orders } from "./orders";
import type { Playback } from "./playback";
import type { Scene } from "./scene";

/** Set when the battle is part of a save. */
export interface CampaignLink {
  invitation: string;
  toCamp(): void;
}

/** What every part of the battle screen is given. */
export interface Battle {
  room: Room;
  campaign?: CampaignLink;
  playback: Playback;
  scene: Scene;
  /** The scene's view. */
  view: BattleView;
  /** A skirmish's, as it stands now: clocks and offers do not wait for animations. */
  table?: Table;
  orders: Orders;
  draft: Draft;
  seat?: Seat;
  host: boolean;
  /** The screen has caught up with the phase that the server is in, and no dialogue is open. */
  current: boolean;
}
