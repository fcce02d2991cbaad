import {
  type BattleView,
  type Cue,
  Stage,
  Standing,
  type StoryLine,
  type Unit,
} from "../gen/guandu/v1/battle_pb";
import type { Line, Team } from "../gen/guandu/v1/common_pb";
import { recall, remember } from "../memory";
import type { Room } from "../net/room";
import { Store } from "../store";
import { changeText, narrate, phaseName } from "./narration";
import { isFielded, type Point, unitById } from "./units";

export type Tone = "harm" | "heal" | "plain" | "glory";

export type Motion =
  | { kind: "walk"; unitId: number; path: Point[] }
  | { kind: "strike" | "cast"; unitId: number; targetId: number }
  | { kind: "caption"; unitId: number; text: string; tone: Tone }
  | { kind: "fall" | "arrive"; unitId: number };

export interface LogEntry {
  id: number;
  text: string;
  heading: boolean;
}

export interface Scene {
  /** Lags behind the room's view while cues play. */
  view: BattleView;
  playing: boolean;
  motion?: Motion & { began: number; duration: number };
  banner?: { turn: number; text: string; team: Team };
  dialogue?: Line;
  log: LogEntry[];
}

const LOG_KEPT = 200;
const STEP_MS = 80;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Plays a battle's cues one by one, and then shows the view that they led to. */
export class Playback extends Store<Scene> {
  private readonly queue: { view: BattleView; cues: Cue[] }[] = [];
  private readonly unwatch: () => void;
  private resume?: () => void;
  private hurried = false;
  private skippingDialogue = false;
  private closed = false;
  private lastLineLogged = 0;

  constructor(
    private readonly room: Room,
    view: BattleView,
  ) {
    super({ view, playing: false, log: [] });
    this.unwatch = room.watchBattle((next, cues) => this.enqueue(next, cues));
    this.enqueue(view, []);
  }

  close(): void {
    this.closed = true;
    this.unwatch();
  }

  /** Drops the animations that are queued, but not the dialogue. */
  hurry(): void {
    this.hurried = this.state.playing;
    if (!this.state.dialogue) this.resume?.();
  }

  nextLine(): void {
    if (this.state.dialogue) this.resume?.();
  }

  skipDialogue(): void {
    this.skippingDialogue = true;
    this.nextLine();
  }

  private enqueue(view: BattleView, cues: Cue[]): void {
    this.queue.push({ view, cues });
    if (!this.state.playing) this.playQueue();
  }

  private async playQueue(): Promise<void> {
    this.update({ playing: true });
    for (let step = this.queue.shift(); step && !this.closed; step = this.queue.shift()) {
      for (const [index, cue] of step.cues.entries()) {
        this.admit(step.view, cue, step.cues.slice(index));
        this.write(narrate(cue, this.state.view), cue.kind.case === "phaseBegan");
        await this.play(cue);
      }
      this.update({ view: step.view });
      // Catches up on lines whose cues came while the page was away.
      for (const line of step.view.story?.lines ?? []) {
        if (line.number > this.lastLineLogged) await this.tell(line);
      }
    }
    this.hurried = false;
    this.skippingDialogue = false;
    this.update({ playing: false });
  }

  /** Brings an arriving unit on stage, where its next walk starts if it has one. */
  private admit(outcome: BattleView, { kind }: Cue, coming: Cue[]): void {
    const unit = kind.case === "arrived" ? unitById(outcome, kind.value.unitId) : undefined;
    if (!unit) return;
    const [start = unit.position] = coming.flatMap((cue) =>
      cue.kind.case === "walked" && cue.kind.value.unitId === unit.id ? cue.kind.value.path : [],
    );
    const { view } = this.state;
    const others = view.units.filter(({ id }) => id !== unit.id);
    const units = [...others, { ...unit, position: start, standing: Standing.FIELDED }];
    this.update({ view: { ...view, units } });
  }

  private async play({ kind }: Cue): Promise<void> {
    switch (kind.case) {
      case "walked": {
        const { unitId, path } = kind.value;
        this.change(unitId, () => ({ position: path.at(-1) }));
        return this.animate({ kind: "walk", unitId, path }, STEP_MS * path.length);
      }
      case "struck": {
        const { unitId, targetId, hit, damage } = kind.value;
        await this.animate({ kind: "strike", unitId, targetId }, 220);
        this.changeHp(targetId, -damage);
        return this.caption(targetId, hit ? `−${damage}` : "Miss", hit ? "harm" : "plain", 460);
      }
      case "affected": {
        const { unitId, targetId, hpChange } = kind.value;
        await this.animate({ kind: "cast", unitId, targetId }, 320);
        this.changeHp(targetId, hpChange);
        return this.caption(targetId, changeText(kind.value), hpChange < 0 ? "harm" : "heal", 560);
      }
      case "defeated":
        await this.animate({ kind: "fall", unitId: kind.value.unitId }, 360);
        return this.change(kind.value.unitId, () => ({ standing: Standing.DEFEATED }));
      case "arrived":
        return this.animate({ kind: "arrive", unitId: kind.value.unitId }, 360);
      case "gainedExp": {
        const { unitId, amount } = kind.value;
        const unit = unitById(this.state.view, unitId);
        if (unit?.identity?.team !== this.state.view.info?.viewer) return;
        return this.caption(unitId, `+${amount} EXP`, "plain", 340);
      }
      case "advanced": {
        const { level, promotedTo } = kind.value.advancement ?? {};
        return this.caption(kind.value.unitId, promotedTo || `Level ${level}!`, "glory", 900);
      }
      case "gearBroke":
        return this.caption(kind.value.unitId, `${kind.value.itemName} broke`, "plain", 900);
      case "said":
        return this.tell(kind.value);
      case "phaseBegan":
        return this.announcePhase(kind.value.turn, kind.value.team);
    }
  }

  private async announcePhase(turn: number, team: Team): Promise<void> {
    const { view } = this.state;
    const flow = view.flow && { ...view.flow, stage: Stage.FIGHTING, turn, acting: team };
    const units = view.units.map((unit) => ({ ...unit, moved: false, acted: false }));
    this.update({ view: { ...view, flow, units } });
    await this.hold({ banner: { turn, team, text: phaseName(view, team) } }, 750);
    this.update({ banner: undefined });
  }

  private async tell({ number, line, dialogue }: StoryLine): Promise<void> {
    if (!line || number <= this.lastLineLogged || this.closed) return;
    this.lastLineLogged = number;
    this.write(line.speaker ? `${line.speaker}: ${line.text}` : line.text);
    if (!dialogue || number <= (recall(this.room.id).lineRead ?? 0)) return;
    if (!this.skippingDialogue) {
      await new Promise<void>((resume) => {
        this.resume = resume;
        this.update({ dialogue: line });
      });
      this.update({ dialogue: undefined });
    }
    remember(this.room.id, { lineRead: number });
  }

  private write(text: string, heading = false): void {
    if (!text) return;
    const { log } = this.state;
    const entry = { id: (log.at(-1)?.id ?? 0) + 1, text, heading };
    this.update({ log: [...log, entry].slice(-LOG_KEPT) });
  }

  private change(unitId: number, changes: (unit: Unit) => Partial<Unit>): void {
    const { view } = this.state;
    const units = view.units.map((unit) =>
      unit.id === unitId ? { ...unit, ...changes(unit) } : unit,
    );
    this.update({ view: { ...view, units } });
  }

  private changeHp(unitId: number, amount: number): void {
    this.change(unitId, ({ hp = 0 }) => ({ hp: Math.max(0, hp + amount) }));
  }

  private caption(unitId: number, text: string, tone: Tone, duration: number): Promise<void> {
    return this.animate({ kind: "caption", unitId, text, tone }, duration);
  }

  private async animate(motion: Motion, duration: number): Promise<void> {
    const unit = unitById(this.state.view, motion.unitId);
    if (!unit || !isFielded(unit)) return;
    await this.hold({ motion: { ...motion, began: performance.now(), duration } }, duration);
    this.update({ motion: undefined });
  }

  /** Shows something for a while, unless nobody is looking or wants to wait. */
  private async hold(shown: Partial<Scene>, duration: number): Promise<void> {
    if (this.hurried || this.closed || document.hidden || reducedMotion.matches) return;
    this.update(shown);
    await new Promise<void>((resume) => {
      this.resume = resume;
      setTimeout(resume, duration);
    });
  }
}
