import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BoardCanvas } from "../battle/board";
import { Phase } from "../battle/command-bar";
import type { Battle } from "../battle/context";
import { Log } from "../battle/log";
import { Orders } from "../battle/orders";
import { Banner } from "../battle/overlays";
import { useShortcuts } from "../battle/shortcuts";
import { Sidebar } from "../battle/sidebar";
import { TurnStrip } from "../battle/turn-strip";
import type { Room } from "../net/room";
import { useOwned, useStore } from "../store";
import { HomeLink, Reconnecting } from "../ui/status";
import { Controls } from "./controls";
import { Projector } from "./projector";
import type { Reel } from "./reel";

// Browsers limit how often a page may change its address.
const REST_MS = 350;

interface Props {
  room: Room;
  reel: Reel;
  label: string;
  /** The frame to open at. Without one, the reel plays from its start. */
  from?: number;
  onPosition?(position: number): void;
  /** Hears of a frame that has stayed on show for a moment. */
  onRest?(position: number): void;
  /** For the bar. */
  tools: ComponentChildren;
  /** Goes above the board. */
  strip: ComponentChildren;
}

/** The battle screen, showing the past. It must be keyed by its reel. */
export function ReplayScreen({ room, reel, label, from, onPosition, onRest, tools, strip }: Props) {
  const projector = useOwned(() => new Projector(reel, from ?? 0));
  const { playback, position } = useStore(projector);
  const scene = useStore(playback);
  const { view } = scene;
  const orders = useOwned(() => new Orders(projector, view));
  const draft = useStore(orders);
  const battle: Battle = {
    room,
    playback,
    scene,
    view,
    orders,
    draft,
    host: false,
    current: !scene.playing,
  };
  useShortcuts(orders);
  useLayoutEffect(() => {
    if (from === undefined) projector.play();
  }, [projector]);
  useLayoutEffect(() => onPosition?.(position), [onPosition, position]);
  useLayoutEffect(() => {
    const timer = setTimeout(() => onRest?.(position), REST_MS);
    return () => clearTimeout(timer);
  }, [position]);
  return (
    <div class="battle">
      <Reconnecting link={room.link} />
      <header class="bar">
        <HomeLink />
        <h1 class="name">{view.info?.name}</h1>
        <span class="tag">{label}</span>
        <Phase {...battle} />
        <span class="grow" />
        <div class="row replay-tools">{tools}</div>
      </header>
      {strip}
      <TurnStrip {...battle} />
      <main class="field-of-battle" aria-busy={scene.playing}>
        {view.board && <BoardCanvas battle={battle} board={view.board} />}
        <Banner {...battle} />
      </main>
      <Controls projector={projector} />
      <Sidebar battle={battle}>
        <Log entries={scene.log} />
      </Sidebar>
    </div>
  );
}
