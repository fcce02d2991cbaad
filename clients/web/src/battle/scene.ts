import type { Awareness, BattleView, Unit } from "../gen/guandu/v1/battle_pb";
import type { Line, SkillKind, Team } from "../gen/guandu/v1/common_pb";
import type { Point } from "./geometry";

export type Tone = "harm" | "miss" | "heal" | "plain" | "glory";

export type Motion =
  | { kind: "walk"; unitId: number; path: Point[] }
  | { kind: "strike" | "cast"; unitId: number; targetId: number }
  | { kind: "caption"; unitId: number; text: string; tone: Tone; hpChange?: number }
  | { kind: "fall" | "arrive" | "appear" | "vanish" | "escape" | "pause"; unitId: number }
  | { kind: "notice"; unitId: number; awareness: Awareness }
  | { kind: "bump"; unitId: number; cell: Point }
  | { kind: "blast"; unitId?: undefined; source?: Point; cells: Point[]; skill: SkillKind }
  | { kind: "noise" | "snap"; unitId?: undefined; cell: Point };

export interface LogEntry {
  id: number;
  text: string;
  heading: boolean;
  /** An attack or skill of the viewer's side. */
  ownBlow: boolean;
}

export interface Banner {
  eyebrow: string;
  text: string;
  team: Team;
  alarm?: boolean;
}

/** What the battle screen shows at one moment. */
export interface Scene {
  /** Lags behind the room's view while cues play. */
  view: BattleView;
  playing: boolean;
  motion?: Motion & { began: number; duration: number };
  banner?: Banner;
  dialogue?: Line;
  log: LogEntry[];
  /** Foes that have gone out of view since the page opened, as they last looked. */
  departed: ReadonlyMap<number, Unit>;
}
