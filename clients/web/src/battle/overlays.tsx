import { useLayoutEffect, useRef } from "preact/hooks";
import { Likeness } from "../art/likeness";
import { Stage } from "../gen/guandu/v1/battle_pb";
import { Team } from "../gen/guandu/v1/common_pb";
import { Icon } from "../ui/icon";
import type { Battle } from "./context";
import { Face } from "./face";
import { unitById } from "./units";

export function Banner({ scene: { banner } }: Battle) {
  if (!banner) return null;
  const side = banner.team === Team.ENEMY ? "enemy" : "player";
  return (
    <p key={banner} class={`banner ${banner.alarm ? "alarm" : side}`}>
      <span>{banner.eyebrow}</span>
      {banner.text}
    </p>
  );
}

/** Says why an onlooker sees an empty field. */
export function Blindfold({ view: { info, flow } }: Battle) {
  if (!info?.rules?.fog || info.viewer || flow?.stage === Stage.FINISHED) return null;
  return (
    <p class="blindfold paper">
      <strong>This battle is fought under fog.</strong> Onlookers see only the ground, the
      objectives, the turn and the result, so that nobody can tell a player where the foe is. Once
      it is over, the replay shows either side's view.
    </p>
  );
}

/** Says why a walk ended short of the cell that was clicked. */
export function Halt({ view, draft, scene }: Battle) {
  const unit = unitById(view, draft.selectedId);
  if (!draft.startled || !unit?.position || scene.playing) return null;
  const unitIsLow = unit.position.y >= (view.board?.height ?? 0) / 2;
  return (
    <p class={`halt ${unitIsLow ? "high" : "low"}`} role="status">
      <strong>{unit.identity?.name} sees a foe and stops.</strong> The rest of the move is kept.
    </p>
  );
}

export function SkipAhead({ scene, current, playback }: Battle) {
  if (current || scene.dialogue || !(scene.motion || scene.banner)) return null;
  return (
    <button
      type="button"
      class="skip-ahead"
      aria-keyshortcuts="Escape"
      onClick={() => playback.hurry()}
    >
      Skip ahead <Icon name="next" />
    </button>
  );
}

export function Dialogue({ scene: { dialogue }, view, playback }: Battle) {
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // Somebody who is writing a line of chat keeps the keyboard.
    if (dialogue && !document.activeElement?.matches("input"))
      next.current?.focus({ preventScroll: true });
  }, [dialogue]);
  if (!dialogue) return null;
  const { speaker: name, text } = dialogue;
  const speaker = view.units.find(({ identity }) => identity?.name === name);
  const variant = text.endsWith("!") ? 2 : 0;
  const opposite = speaker?.identity?.team === Team.ENEMY;
  return (
    <section class="curtain scene" aria-label="Dialogue">
      <div class={opposite ? "dialogue paper opposite" : "dialogue paper"}>
        {speaker ? (
          <Face unit={speaker} variant={variant} />
        ) : (
          name && <Likeness name={name} variant={variant} />
        )}
        <div class="grow" aria-live="polite">
          {name && <h3>{name}</h3>}
          <p key={dialogue} class={name ? "prose" : "prose narration"}>
            {text}
          </p>
        </div>
        <div class="replies">
          <button ref={next} type="button" class="primary" onClick={() => playback.nextLine()}>
            Next
          </button>
          <button type="button" aria-keyshortcuts="Escape" onClick={() => playback.skipDialogue()}>
            Skip
          </button>
        </div>
      </div>
    </section>
  );
}
