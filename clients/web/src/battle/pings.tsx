import { useLayoutEffect, useState } from "preact/hooks";
import type { Pointed } from "../gen/guandu/v1/chat_pb";
import type { Room } from "../net/room";
import { play } from "../sound/sound";
import { useStore } from "../store";
import { isolated } from "../words";
import type { Camera } from "./camera";
import { cellText, pointKey } from "./geometry";

const SHOWN_MS = 6000;
const RIM_PX = 30;

/** One that is off the screen waits at its rim, rather than dragging the camera away. */
function Ping({ pointed: { author, cell }, camera }: { pointed: Pointed; camera: Camera }) {
  const { x, y, size, width, height } = useStore(camera);
  if (!cell) return null;
  const [left, top] = [x + (cell.x + 0.5) * size, y + (cell.y + 0.5) * size];
  const away = left < 0 || top < 0 || left > width || top > height;
  const held = (pixel: number, length: number) =>
    away ? Math.max(RIM_PX, Math.min(length - RIM_PX, pixel)) : pixel;
  return (
    <p
      class={away ? "ping away" : "ping"}
      style={{ left: held(left, width), top: held(top, height) }}
      data-at={pointKey(cell)}
    >
      <span class="name">{isolated(author?.name ?? "")}</span>
      <span class="unseen"> points at {cellText(cell)}.</span>
    </p>
  );
}

/** The cells that teammates are pointing at: the latest of each. */
export function Pings({ room, camera }: { room: Room; camera: Camera }) {
  const [pings, setPings] = useState<Pointed[]>([]);
  useLayoutEffect(
    () =>
      room.watchPoints((pointed) => {
        play("ping");
        const byOthers = ({ author }: Pointed) => author?.id !== pointed.author?.id;
        setPings((others) => [...others.filter(byOthers), pointed]);
        setTimeout(() => setPings((all) => all.filter((other) => other !== pointed)), SHOWN_MS);
      }),
    [room],
  );
  return (
    <div aria-live="polite">
      {pings.map((pointed) => (
        <Ping key={pointed} pointed={pointed} camera={camera} />
      ))}
    </div>
  );
}
