import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Portrait } from "../art/portrait";
import { type AutoBattle, type AutoEnd, AutoResult } from "../gen/guandu/v1/auto_battle_pb";
import { Team } from "../gen/guandu/v1/common_pb";
import { play } from "../sound/sound";
import { counted, dotted } from "../words";
import { lookOf } from "./look";
import { keyOf, narrate, type Standing, standingsAfter } from "./script";

const SPEEDS = [1, 2, 4];
const OPENING_MS = 900;
const STEP_MS = { effect: 800, addHp: 700, attack: 320, hurt: 600, die: 700, over: 0 };
const SOUNDS = { effect: "spell", addHp: "heal", hurt: "hit", die: "fall", over: "turn" } as const;
// The next fight is watched at the speed of the last.
let lastSpeed = 1;

function FighterFigure({ standing, step }: { standing: Standing; step: number }) {
  const { fighter, name, hp, pose, call } = standing;
  const side = fighter.id?.side === Team.ENEMY ? "right" : "left";
  return (
    <li class={`fighter on-${side} slot-${fighter.id?.slot}`} data-pose={pose}>
      <Portrait figure={lookOf(fighter.classId)} team={fighter.id?.side} />
      <span class="fighter-name">{name}</span>
      <span class="fighter-hp">
        <span style={{ width: `${(100 * hp) / Math.max(1, fighter.hp)}%` }} />
        <b>
          {hp}/{fighter.hp}
        </b>
      </span>
      {call && (
        <span key={step} class="fighter-call" aria-hidden="true">
          {call}
        </span>
      )}
    </li>
  );
}

function Verdict({ end, title }: { end: AutoEnd; title: string }) {
  return (
    <div class="fight-verdict" role="status">
      <strong>{title}</strong>
      {dotted(
        counted(end.rounds, "round"),
        end.gold > 0 && `${end.gold} gold`,
        end.exp > 0 && `${end.exp} EXP`,
      )}
    </div>
  );
}

export type Verdicts = Partial<Record<AutoResult, string>>;

const OWN_VERDICTS: Verdicts = {
  [AutoResult.WIN]: "Victory",
  [AutoResult.LOSS]: "Defeat",
  [AutoResult.DRAW]: "Drawn",
};

interface Props {
  battle: AutoBattle;
  /** What to call the side on the left, and that on the right. */
  sides: [string, string];
  verdicts?: Verdicts;
  /** The button that leads on, which is also what "Skip" turns into. */
  onward: { label: ComponentChildren; go(): void };
}

/** Plays a fight that the server has resolved. Key it by the fight. */
export function AutoBattlePlayback({ battle, sides, verdicts = OWN_VERDICTS, onward }: Props) {
  const [step, setStep] = useState(0);
  const [speed, setSpeed] = useState(lastSpeed);
  const [paused, setPaused] = useState(false);
  const sentences = useMemo(() => narrate(battle), [battle]);
  const log = useRef<HTMLOListElement>(null);
  const lead = useRef<HTMLButtonElement>(null);
  const action = battle.script[step - 1]?.kind;
  const over = step >= battle.script.length;

  useEffect(() => {
    if (over || paused) return;
    const held = action?.case ? STEP_MS[action.case] : OPENING_MS;
    const timer = setTimeout(() => setStep((now) => (now === step ? step + 1 : now)), held / speed);
    return () => clearTimeout(timer);
  }, [step, speed, paused, over]);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [step]);
  useEffect(() => {
    if (action?.case && action.case !== "attack") play(SOUNDS[action.case]);
  }, [action]);
  useEffect(() => lead.current?.focus(), []);

  const changeSpeed = (chosen: number) => {
    lastSpeed = chosen;
    setSpeed(chosen);
  };
  const restart = () => {
    setStep(0);
    setPaused(false);
  };
  return (
    <section class="fight" aria-label="Auto-battle" style={{ "--beat": `${300 / speed}ms` }}>
      <div class="fight-stage">
        <svg viewBox="0 0 800 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
          <circle cx="400" cy="78" r="44" fill="#e9a45a" />
          <path
            fill="#8a6a5c"
            d="M0 90l70-46 60 36 90-54 110 66 70-12 80 10 90-58 80 44 70-30 80 40v60H0z"
          />
          <path fill="#655548" d="M0 112q120-34 240-8t260-4 300 6v60H0z" />
          <path fill="#a8925f" d="M0 126q400-22 800 0v274H0z" />
          <path fill="#b9a26c" d="M330 116h140q60 150 190 284H140q130-134 190-284z" />
        </svg>
        <p class="fight-sides">
          <strong>{sides[0]}</strong> <strong>{sides[1]}</strong>
        </p>
        <ul aria-label="Fighters">
          {standingsAfter(battle, step).map((standing) => (
            <FighterFigure key={keyOf(standing.fighter.id)} standing={standing} step={step} />
          ))}
        </ul>
        {action?.case === "over" && (
          <Verdict end={action.value} title={verdicts[action.value.result] ?? ""} />
        )}
      </div>
      <div class="fight-controls">
        <button type="button" onClick={over ? restart : () => setPaused(!paused)}>
          {over ? "Replay" : paused ? "Play" : "Pause"}
        </button>
        {SPEEDS.map((choice) => (
          <button
            key={choice}
            type="button"
            aria-label={`Speed ${choice}×`}
            aria-pressed={choice === speed}
            onClick={() => changeSpeed(choice)}
          >
            {choice}×
          </button>
        ))}
        <button
          ref={lead}
          type="button"
          class={over ? "primary" : ""}
          onClick={over ? onward.go : () => setStep(battle.script.length)}
        >
          {over ? onward.label : "Skip fight"}
        </button>
      </div>
      <ol ref={log} class="fight-log" role="log" aria-label="Fight log">
        {sentences
          .slice(0, step)
          .map((sentence, index) => sentence && <li key={index}>{sentence}</li>)}
      </ol>
    </section>
  );
}
