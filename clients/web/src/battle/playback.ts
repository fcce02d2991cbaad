import { type BattleView, type Cue, Stage, type StoryLine } from "../gen/guandu/v1/battle_pb";
import { recall, remember } from "../memory";
import type { BattleFeed } from "../net/room";
import { play } from "../sound/sound";
import { Store } from "../store";
import { Choreography, type Theatre } from "./choreography";
import { isHeading, isOwnBlow, narrate } from "./narration";
import { pace } from "./pace";
import type { Banner, Motion, Scene } from "./scene";
import { soundOf } from "./sounds";
import { unitById } from "./units";

const LOG_KEPT = 200;
/** How long the next counter turn may take to arrive before the opponent is said to be acting. */
const INTERLUDE_MS = 400;

const isInterlude = ({ info, flow }: BattleView) =>
  info?.rules?.counterTurns === true && flow?.stage === Stage.FIGHTING && flow.activeUnitId === 0;

/** Plays a battle's cues one by one, and then shows the view that they led to. */
export class Playback extends Store<Scene> implements Theatre {
  private readonly queue: { view: BattleView; cues: Cue[] }[] = [];
  private readonly unwatch: () => void;
  private resume?: () => void;
  private onNextStep?: () => void;
  private hurried = false;
  private skippingDialogue = false;
  private closed = false;
  private lastLineLogged = 0;

  constructor(
    feed: BattleFeed,
    view: BattleView,
    /** Unset for a replay, which only logs its dialogue. */
    private readonly roomId?: string,
  ) {
    super({ view, playing: false, log: [], departed: new Map() });
    this.unwatch = feed.watchBattle((next, cues) => this.enqueue(next, cues));
    this.enqueue(view, []);
  }

  get view(): BattleView {
    return this.state.view;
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

  show(view: BattleView): void {
    const departed = new Map(this.state.departed);
    for (const unit of this.view.units) if (!unitById(view, unit.id)) departed.set(unit.id, unit);
    this.update({ view, departed });
  }

  async animate(motion: Motion, usualDuration: number): Promise<void> {
    const duration = usualDuration * pace().time;
    await this.hold({ motion: { ...motion, began: performance.now(), duration } }, duration);
    this.update({ motion: undefined });
  }

  async announce(banner: Banner, duration: number): Promise<void> {
    await this.hold({ banner }, duration * pace().time);
    this.update({ banner: undefined });
  }

  async tell({ number, line, dialogue }: StoryLine): Promise<void> {
    if (!line || number <= this.lastLineLogged || this.closed) return;
    this.lastLineLogged = number;
    this.write(line.speaker ? `${line.speaker}: ${line.text}` : line.text);
    if (!dialogue || !this.roomId || number <= (recall(this.roomId).lineRead ?? 0)) return;
    if (!this.skippingDialogue) {
      await new Promise<void>((resume) => {
        this.resume = resume;
        this.update({ dialogue: line });
      });
      this.update({ dialogue: undefined });
    }
    remember(this.roomId, { lineRead: number });
  }

  write(text: string, cue?: Cue): void {
    if (!text) return;
    const { log } = this.state;
    const entry = {
      id: (log.at(-1)?.id ?? 0) + 1,
      text,
      heading: cue !== undefined && isHeading(cue),
      ownBlow: cue !== undefined && isOwnBlow(cue, this.view),
    };
    this.update({ log: [...log, entry].slice(-LOG_KEPT) });
  }

  /** Logs what happened between two views, without acting it out. */
  recap(before: BattleView, after: BattleView, cues: Cue[]): void {
    const sighted = cues.flatMap(({ kind }) => (kind.case === "sighted" ? kind.value : []));
    const cast = { ...after, units: [...after.units, ...before.units, ...sighted] };
    let areaSkill = "";
    for (const cue of cues) {
      const { kind } = cue;
      if (kind.case === "said") this.tell(kind.value);
      this.write(narrate(cue, cast, areaSkill), cue);
      if (kind.case === "unleashed") areaSkill = kind.value.skillName;
    }
  }

  private enqueue(view: BattleView, cues: Cue[]): void {
    this.queue.push({ view, cues });
    this.onNextStep?.();
    if (!this.state.playing) this.playQueue();
  }

  private async playQueue(): Promise<void> {
    this.update({ playing: true });
    for (let step = this.queue.shift(); step && !this.closed; step = this.queue.shift()) {
      await new Choreography(this, step.view).perform(step.cues);
      await this.settle(step.view);
      // Catches up on lines whose cues came while the page was away.
      for (const line of step.view.story?.lines ?? []) {
        if (line.number > this.lastLineLogged) await this.tell(line);
      }
    }
    this.hurried = false;
    this.skippingDialogue = false;
    this.update({ playing: false });
  }

  /** The gap between two counter turns is not shown if the second follows at once. */
  private async settle(view: BattleView): Promise<void> {
    if (isInterlude(view) && !isInterlude(this.view)) {
      this.show({ ...view, flow: this.view.flow });
      if (this.queue.length === 0) {
        await new Promise<void>((resume) => {
          this.onNextStep = resume;
          setTimeout(resume, INTERLUDE_MS);
        });
      }
      if (this.queue[0]?.cues.some(({ kind }) => kind.case === "turnBegan")) return;
    }
    this.show(view);
  }

  /** Shows something for a while, unless nobody is looking or wants to wait. */
  private async hold(shown: Partial<Scene>, duration: number): Promise<void> {
    if (this.hurried || this.closed || document.hidden || duration === 0) return;
    const sound = soundOf(shown, this.view);
    if (sound) play(sound);
    this.update(shown);
    await new Promise<void>((resume) => {
      this.resume = resume;
      setTimeout(resume, duration);
    });
  }
}
