import type { BattleView } from "../gen/guandu/v1/battle_pb";
import type { Seat } from "../gen/guandu/v1/common_pb";
import type { Table } from "../gen/guandu/v1/table_pb";
import type { Room } from "../net/room";
import type { Draft } from "./draft";
import type { Orders } from "./orders";
import type { Playback } from "./playback";
import type { Scene } from "./scene";
import type { Threatened } from "./threats";

/** Set when the battle is part of a save or a conquest. */
export interface CampaignLink {
  invitation: string;
  toCamp(): void;
  /** For the way out of a battle that cannot be opened. */
  backLabel?: string;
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
  /** Set for the parts that paint the board. */
  threats?: Threatened;
  seat?: Seat;
  host: boolean;
  /** The screen has caught up with the phase that the server is in, and no dialogue is open. */
  current: boolean;
}
