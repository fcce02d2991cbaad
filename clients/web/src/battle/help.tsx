import { useLayoutEffect, useRef } from "preact/hooks";
import { MuteButton } from "../sound/mute-button";
import { useStore } from "../store";
import { restartLessons } from "../tutorial/progress";
import { handling } from "./device";
import { choosePace, PACES, pace, pacing } from "./pace";

const CONTROLS: [deed: string, mouse: string, touch: string, keys: string][] = [
  ["Look at a cell", "Point at it", "Hold it", "Arrows"],
  ["Select, move, aim, confirm", "Click", "Tap", "Enter"],
  ["Step back", "Right-click", "Tap elsewhere", "Esc"],
  ["Next or previous unit", "Next unit", "Next unit", "N Shift+N"],
  ["Next target", "", "", "T"],
  ["Skills and items", "On the unit's card", "On the unit's card", "1–9"],
  ["Wait; crouch", "On the unit's card", "On the unit's card", "W X"],
  ["Undo a move", "Undo move", "Undo move", "U"],
  ["End the turn", "End turn", "End turn", "E"],
  ["Danger zone of all foes", "Danger zone", "Danger zone", "D"],
  ["Danger zone of one foe", "Pin, on its card", "Pin, on its card", "P"],
  ["Foes' sight", "Foes' sight", "Foes' sight", "C"],
  ["Show teammates a cell", "Alt+click", "Point, then tap", "G"],
  ["Pan", "Drag", "Drag", "Shift+Arrows"],
  ["Zoom; whole map", "Wheel", "Pinch", "+ − 0"],
  ["Skip animations", "Click the field", "Tap the field", "Esc"],
  ["Speed; mute; this page", "", "", "S M ?"],
];

function Controls() {
  const touch = useStore(handling).device === "touch";
  return (
    <table class="controls">
      <thead>
        <tr>
          <th>To</th>
          <th>{touch ? "Touch" : "Mouse"}</th>
          {!touch && <th>Keys</th>}
        </tr>
      </thead>
      <tbody>
        {CONTROLS.filter(([, , tap]) => tap || !touch).map(([deed, click, tap, keys]) => (
          <tr key={deed}>
            <th scope="row">{deed}</th>
            <td>{touch ? tap : click}</td>
            {!touch && (
              <td>
                {keys.split(" ").map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Help({ close }: { close(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useStore(pacing);
  return (
    <dialog ref={dialog} class="paper help" aria-label="Controls and options" onClose={close}>
      <form method="dialog" class="stack tight">
        <header class="row">
          <h2 class="grow">Controls</h2>
          <button type="submit" class="primary">
            Close
          </button>
        </header>
        <div class="row wrap">
          <span>Animations</span>
          {PACES.map((choice) => (
            <button
              key={choice.name}
              type="button"
              class="small"
              aria-pressed={choice === pace()}
              onClick={() => choosePace(choice)}
            >
              {choice.name}
            </button>
          ))}
        </div>
        <div class="row">
          <span>Sound</span>
          <MuteButton />
        </div>
        <Controls />
        <button type="submit" onClick={restartLessons}>
          Take the tutorial again
        </button>
      </form>
    </dialog>
  );
}
