// How each cue is acted out: what moves, for how long, and what has changed afterwards.
import {
  type BattleView,
  type Cue,
  Stage,
  Standing,
  type StoryLine,
  type Unit,
} from "../gen/guandu/v1/battle_pb";
import type { Team } from "../gen/guandu/v1/common_pb";
import { facingToward, type Point, samePoint } from "./geometry";
import { changeText, narrate, phaseName } from "./narration";
import type { Banner, Motion, Tone } from "./scene";
import { hasSight, isFielded, isFriend, unitById } from "./units";

const STEP_MS = 80;
/** Slower where every step may be the one that is seen. */
const WATCHED_STEP_MS = 130;

export interface Theatre {
  readonly view: BattleView;
  show(view: BattleView): void;
  animate(motion: Motion, duration: number): Promise<void>;
  announce(banner: Banner, duration: number): Promise<void>;
  write(text: string, cue: Cue): void;
  tell(line: StoryLine): Promise<void>;
}

/** The performance of one diff's cues. */
export class Choreography {
  /** The skill that was last let loose on an area, whose hits need no missile of their own. */
  private areaSkill = "";

  constructor(
    private readonly theatre: Theatre,
    private readonly outcome: BattleView,
  ) {}

  async perform(cues: Cue[]): Promise<void> {
    for (const [index, cue] of cues.entries()) {
      this.admit(cue, cues.slice(index));
      this.theatre.write(narrate(cue, this.theatre.view, this.areaSkill), cue);
      await this.play(cue);
    }
  }

  /** Brings on a sighted unit as it is given, and an arriving one where its next walk starts. */
  private admit({ kind }: Cue, coming: Cue[]): void {
    if (kind.case === "sighted") this.recast(kind.value.id, kind.value);
    const unit = kind.case === "arrived" ? unitById(this.outcome, kind.value.unitId) : undefined;
    if (!unit || this.fielded(unit.id)) return;
    const [start = unit.position] = coming.flatMap((cue) =>
      cue.kind.case === "walked" && cue.kind.value.unitId === unit.id ? cue.kind.value.path : [],
    );
    this.recast(unit.id, { ...unit, position: start, standing: Standing.FIELDED });
  }

  private async play({ kind }: Cue): Promise<void> {
    const { view } = this.theatre;
    switch (kind.case) {
      case "walked":
        return this.walk(kind.value.unitId, kind.value.path);
      case "struck": {
        const { unitId, targetId, hit, damage } = kind.value;
        await this.animate({ kind: "strike", unitId, targetId }, 220);
        this.changeHp(targetId, -damage);
        if (!hit) return this.caption(targetId, "Miss", "miss", 460);
        return this.caption(targetId, `−${damage}`, "harm", 520, -damage);
      }
      case "affected": {
        const { unitId, targetId, hpChange, cause } = kind.value;
        if (cause !== this.areaSkill) await this.animate({ kind: "cast", unitId, targetId }, 320);
        this.changeHp(targetId, hpChange);
        const tone = hpChange < 0 ? "harm" : "heal";
        return this.caption(targetId, changeText(kind.value), tone, 560, hpChange);
      }
      case "defeated":
        await this.animate({ kind: "fall", unitId: kind.value.unitId }, 360);
        return this.change(kind.value.unitId, { standing: Standing.DEFEATED });
      case "escaped":
        await this.animate({ kind: "escape", unitId: kind.value.unitId }, 560);
        return this.change(kind.value.unitId, { standing: Standing.ESCAPED });
      case "arrived":
        return this.animate({ kind: "arrive", unitId: kind.value.unitId }, 360);
      case "sighted":
        this.catchUpSight(kind.value.id);
        return this.animate({ kind: "appear", unitId: kind.value.id }, 320);
      case "vanished":
        await this.animate({ kind: "vanish", unitId: kind.value.unitId }, 320);
        return this.recast(kind.value.unitId, undefined);
      case "turned":
        this.change(kind.value.unitId, { facing: kind.value.facing });
        this.catchUpSight(kind.value.unitId);
        if (!hasSight(view)) return;
        return this.animate({ kind: "pause", unitId: kind.value.unitId }, 180);
      case "crouched":
        return this.change(kind.value.unitId, { crouching: kind.value.crouching });
      case "noticed": {
        const { unitId, awareness } = kind.value;
        const records = unitById(this.outcome, unitId)?.records;
        await this.animate({ kind: "notice", unitId, awareness }, 420);
        if (records?.held[0]?.awareness === awareness) this.change(unitId, { records });
        return;
      }
      case "unleashed": {
        const { unitId, skillName, cells } = kind.value;
        this.areaSkill = skillName;
        const source = this.fielded(unitId)?.position;
        return this.animate({ kind: "blast", source, cells, skill: kind.value.kind }, 620);
      }
      case "noise":
      case "trapSprung": {
        const { cell } = kind.value;
        if (!cell) return;
        return this.animate({ kind: kind.case === "noise" ? "noise" : "snap", cell }, 520);
      }
      case "bumped": {
        const { unitId, at } = kind.value;
        return at && this.animate({ kind: "bump", unitId, cell: at }, 420);
      }
      case "handled": {
        const { unitId, itemName, pickedUp } = kind.value;
        return this.caption(unitId, `${pickedUp ? "+" : "−"} ${itemName}`, "plain", 520);
      }
      case "gainedExp": {
        const { unitId, amount } = kind.value;
        if (unitById(view, unitId)?.identity?.team !== view.info?.viewer) return;
        return this.caption(unitId, `+${amount} EXP`, "plain", 340);
      }
      case "advanced": {
        const { level, promotedTo } = kind.value.advancement ?? {};
        return this.caption(kind.value.unitId, promotedTo || `Level ${level}!`, "glory", 900);
      }
      case "gearBroke":
        return this.caption(kind.value.unitId, `${kind.value.itemName} broke`, "plain", 900);
      case "said":
        return this.theatre.tell(kind.value);
      case "phaseBegan":
        if (view.info?.rules?.counterTurns) return this.countTurn(kind.value.turn);
        return this.beginPhase(kind.value.turn, kind.value.team);
      case "turnBegan":
        return this.beginTurn(kind.value.unitId, kind.value.emergency);
    }
  }

  private async walk(unitId: number, path: Point[]): Promise<void> {
    const { view } = this.theatre;
    const end = path.at(-1);
    const unit = this.fielded(unitId);
    if (!unit || !end) return;
    const facing = facingToward(path.at(-2), end) ?? unit.facing;
    this.change(unitId, { position: { $typeName: "guandu.v1.Cell", ...end }, facing });
    const stepMs = hasSight(view) ? WATCHED_STEP_MS : STEP_MS;
    await this.animate({ kind: "walk", unitId, path }, stepMs * path.length);
    this.catchUpSight(unitId);
  }

  /**
   * Only the outcome says what a unit sees. On the way there a foe has no cone rather than a wrong
   * one, while a friend keeps its old sight so that the fog does not close in.
   */
  private catchUpSight(unitId: number): void {
    const [shown, final] = [this.fielded(unitId), unitById(this.outcome, unitId)];
    if (!shown) return;
    if (samePoint(shown.position, final?.position) && shown.facing === final?.facing) {
      this.change(unitId, { sight: final?.sight });
    } else if (!isFriend(this.outcome, shown)) {
      this.change(unitId, { sight: undefined });
    }
  }

  /** Under counter turns a new number is no team's phase, and is not worth a banner. */
  private countTurn(turn: number): void {
    const { view } = this.theatre;
    this.theatre.show({ ...view, flow: view.flow && { ...view.flow, turn } });
  }

  private beginPhase(turn: number, team: Team): Promise<void> {
    const { view } = this.theatre;
    const flow = view.flow && { ...view.flow, stage: Stage.FIGHTING, turn, acting: team };
    const units = view.units.map((unit) => ({ ...unit, moved: false, acted: false, done: false }));
    this.theatre.show({ ...view, flow, units });
    return this.theatre.announce(
      { eyebrow: `Turn ${turn}`, text: phaseName(view, team), team },
      900,
    );
  }

  private async beginTurn(activeUnitId: number, emergency: boolean): Promise<void> {
    const { view } = this.theatre;
    const { team, name } = this.fielded(activeUnitId)?.identity ?? {};
    if (!team || !view.flow) return;
    const { queue } = this.outcome.flow ?? view.flow;
    const begun = { stage: Stage.FIGHTING, acting: team, activeUnitId, emergency, queue };
    this.theatre.show({ ...view, flow: { ...view.flow, ...begun } });
    if (emergency) {
      const banner = { eyebrow: "Emergency turn", text: `${name} is spotted!`, team, alarm: true };
      await this.theatre.announce(banner, 1100);
    } else if (team !== view.info?.viewer) {
      await this.animate({ kind: "pause", unitId: activeUnitId }, 300);
    }
  }

  private fielded(unitId: number): Unit | undefined {
    return this.theatre.view.units.find((unit) => unit.id === unitId && isFielded(unit));
  }

  /** Replaces a unit, adds it or takes it off. */
  private recast(unitId: number, unit: Unit | undefined): void {
    const { view } = this.theatre;
    const units = view.units.filter(({ id }) => id !== unitId).concat(unit ?? []);
    this.theatre.show({ ...view, units: units.sort((a, b) => a.id - b.id) });
  }

  private change(unitId: number, changes: Partial<Unit>): void {
    const unit = unitById(this.theatre.view, unitId);
    if (unit) this.recast(unitId, { ...unit, ...changes });
  }

  private changeHp(unitId: number, amount: number): void {
    const hp = unitById(this.theatre.view, unitId)?.hp ?? 0;
    this.change(unitId, { hp: Math.max(0, hp + amount) });
  }

  private caption(unitId: number, text: string, tone: Tone, duration: number, hpChange = 0) {
    return this.animate({ kind: "caption", unitId, text, tone, hpChange }, duration);
  }

  /** What a hidden unit does cannot be shown. */
  private async animate(motion: Motion, duration: number): Promise<void> {
    if (motion.unitId !== undefined && !this.fielded(motion.unitId)) return;
    await this.theatre.animate(motion, duration);
  }
}
