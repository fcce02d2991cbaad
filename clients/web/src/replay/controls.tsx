import { useStore } from "../store";
import type { Projector } from "./projector";

export function Controls({ projector }: { projector: Projector }) {
  const { position, running } = useStore(projector);
  const { last, reel } = projector;
  const current = reel.turns.findLast((mark) => mark.position <= position);
  return (
    <section class="replay-controls" aria-label="Replay controls">
      <button
        type="button"
        aria-label="Step back"
        title="Step back (,)"
        aria-keyshortcuts=","
        disabled={position === 0}
        onClick={() => projector.seek(position - 1)}
      >
        ‹
      </button>
      <button
        type="button"
        class="primary"
        title="Play or pause (K)"
        aria-keyshortcuts="K"
        disabled={last === 0}
        onClick={() => (running ? projector.pause() : projector.play())}
      >
        {running ? "Pause" : "Play"}
      </button>
      <button
        type="button"
        aria-label="Step forward"
        title="Step forward (.)"
        aria-keyshortcuts="."
        disabled={position === last}
        onClick={() => projector.step()}
      >
        ›
      </button>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`Step ${position} of ${last}${current ? `, turn ${current.turn}` : ""}`}
        min={0}
        max={last}
        value={position}
        onInput={(event) => projector.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="note" data-testid="position">
        {position} / {last}
      </span>
      {reel.turns.length > 0 && (
        <select
          aria-label="Go to turn"
          value={current?.turn ?? 0}
          onChange={({ currentTarget: { selectedIndex } }) =>
            projector.seek(reel.turns[selectedIndex - 1]?.position ?? 0)
          }
        >
          <option value={0}>Start</option>
          {reel.turns.map(({ turn }) => (
            <option key={turn} value={turn}>
              Turn {turn}
            </option>
          ))}
        </select>
      )}
    </section>
  );
}
