import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Landscape } from "../art/landscape";
import { Likeness } from "../art/likeness";
import { lookOf } from "../autobattle/look";
import { AutoBattlePlayback } from "../autobattle/playback";
import { Theatre } from "../autobattle/theatre";
import { Team } from "../gen/guandu/v1/common_pb";
import type { Beat, Officer } from "../gen/guandu/v1/save_pb";
import { recall, remember } from "../memory";
import type { Camp } from "./context";

const GLAD = 1;

function Scene({ beat: { kind }, officers }: { beat: Beat; officers: Officer[] }) {
  if (kind.case === "notice") return <p class="story-notice paper">{kind.value}</p>;
  if (kind.case === "joined") {
    const sheet = officers.find(({ name }) => name === kind.value)?.sheet;
    return (
      <>
        <Likeness name={kind.value} variant={GLAD} figure={sheet} team={Team.PLAYER} />
        <p class="story-notice paper">
          <strong>{kind.value}</strong> joins the army.
        </p>
      </>
    );
  }
  if (kind.case !== "talk") return null;
  const { speaker, officerId, classId, variant, text } = kind.value;
  const sheet = officers.find(({ id }) => id === officerId)?.sheet;
  return (
    <>
      <div class={sheet ? "story-speaker" : "story-speaker stranger"}>
        <Likeness
          name={speaker}
          variant={variant}
          figure={sheet ?? lookOf(classId)}
          team={sheet && Team.PLAYER}
        />
      </div>
      <p class="story-line paper">
        <strong>{speaker}</strong> {text}
      </p>
    </>
  );
}

interface Props {
  beats: Beat[];
  officers: Officer[];
  close(): void;
}

/** Plays what a story script did, a beat at a time. */
function InterludePlayback({ beats, officers, close }: Props) {
  const [at, setAt] = useState(0);
  const lead = useRef<HTMLButtonElement>(null);
  const beat = beats[at];
  const fighting = beat?.kind.case === "battle";
  useEffect(() => lead.current?.focus(), [fighting]);
  const last = at + 1 >= beats.length;
  const onward = { label: last ? "Finish" : "Next", go: last ? close : () => setAt(at + 1) };
  return (
    <Theatre title="Interlude" exit="Skip story" close={close}>
      {beat?.kind.case === "battle" ? (
        <AutoBattlePlayback
          key={at}
          battle={beat.kind.value}
          sides={["Your army", "The foe"]}
          onward={onward}
        />
      ) : (
        <>
          <div class="story-stage" aria-live="polite" {...{ onClick: onward.go }}>
            <Landscape />
            {beat && <Scene key={at} beat={beat} officers={officers} />}
          </div>
          <div class="row">
            <button
              type="button"
              aria-disabled={at === 0}
              onClick={() => setAt(Math.max(0, at - 1))}
            >
              Back
            </button>
            <span class="muted grow story-count">
              {at + 1} of {beats.length}
            </span>
            <button ref={lead} type="button" class="primary" onClick={onward.go}>
              {onward.label}
            </button>
          </div>
        </>
      )}
    </Theatre>
  );
}

/** Stands between a report and what came after it, until the story has been watched or skipped. */
export function Interlude({
  camp: { room, save },
  children,
}: {
  camp: Camp;
  children: ComponentChildren;
}) {
  const { scenarioId, interlude } = save.report ?? {};
  const { beats = [], error = "" } = interlude ?? {};
  const [seen, setSeen] = useState(() => recall(room.id).interludeSeen === scenarioId);
  const [playing, setPlaying] = useState(false);
  const close = () => {
    remember(room.id, { interludeSeen: scenarioId });
    setSeen(true);
    setPlaying(false);
  };
  // One button throughout, so that the focus has somewhere to return to.
  return (
    <>
      {error && <p class="warning">The interlude was given up, and changed nothing. {error}</p>}
      {beats.length > 0 && (
        <div class={seen ? "row" : "row end foot"}>
          <button
            type="button"
            class={seen ? "" : "primary large"}
            onClick={() => setPlaying(true)}
          >
            {seen ? "Watch the interlude again" : "Continue the story"}
          </button>
        </div>
      )}
      {playing && (
        <InterludePlayback beats={beats} officers={save.armory?.officers ?? []} close={close} />
      )}
      {(seen || beats.length === 0) && children}
    </>
  );
}
