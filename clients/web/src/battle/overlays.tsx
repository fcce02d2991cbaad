import { useEffect, useRef } from "preact/hooks";
import { Portrait } from "../art/portrait";
import { Team } from "../gen/guandu/v1/common_pb";
import { homePath } from "../routes";
import type { Battle } from "./context";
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

export function Dialogue({ scene: { dialogue }, view, playback }: Battle) {
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (dialogue) next.current?.focus();
  }, [dialogue]);
  if (!dialogue) return null;
  const speaker = view.units.find(({ identity }) => identity?.name === dialogue.speaker);
  return (
    <section class="curtain" aria-label="Dialogue">
      <div class="dialogue paper row">
        {speaker && <Portrait figure={speaker.sheet} team={speaker.identity?.team} />}
        <div class="grow" aria-live="polite">
          {dialogue.speaker && <h3>{dialogue.speaker}</h3>}
          <p class={dialogue.speaker ? "prose" : "prose narration"}>{dialogue.text}</p>
        </div>
        <div class="stack tight">
          <button ref={next} type="button" class="primary" onClick={() => playback.nextLine()}>
            Next
          </button>
          <button type="button" onClick={() => playback.skipDialogue()}>
            Skip
          </button>
        </div>
      </div>
    </section>
  );
}

function verdict({ view, campaign }: Battle): [title: string, detail: string] {
  const { viewer, replay } = view.info ?? {};
  const { winner, resigned, turn } = view.flow ?? {};
  const how = resigned
    ? `${winner === viewer ? "The other side" : "The losing side"} resigned on turn ${turn}.`
    : `The battle was decided on turn ${turn}.`;
  if (!viewer) return [winner === Team.ENEMY ? "Red wins" : "Blue wins", how];
  if (replay)
    return [
      winner === viewer ? "Victory" : "Defeat",
      `${how} A replay changes nothing in the save.`,
    ];
  if (winner === viewer) return ["Victory", how];
  return ["Defeat", campaign ? `${how} Your save is as it was: regroup and try again.` : how];
}

export function Result(battle: Battle) {
  const [title, detail] = verdict(battle);
  return (
    <section class="curtain centered" aria-label="Result">
      <div class={`result paper stack ${title === "Defeat" ? "lost" : ""}`}>
        <p class="eyebrow">{battle.view.info?.name}</p>
        <h2>{title}</h2>
        <p>{detail}</p>
        {battle.campaign ? (
          <button type="button" class="primary large" onClick={battle.campaign.toCamp}>
            Return to camp
          </button>
        ) : (
          <a class="button primary large" href={homePath}>
            Back to the start
          </a>
        )}
      </div>
    </section>
  );
}
