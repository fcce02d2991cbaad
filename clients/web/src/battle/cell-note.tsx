import { SignIcon } from "../art/signs";
import { Awareness, type Forecast } from "../gen/guandu/v1/battle_pb";
import { useStore } from "../store";
import { ItemLore, SkillLore } from "../ui/lore";
import { groundName } from "../words";
import { Beliefs, subjectName } from "./beliefs";
import type { Camera } from "./camera";
import type { Battle } from "./context";
import { blowText, counterText } from "./forecast";
import { type Point, samePoint } from "./geometry";
import { lastKnown } from "./paint-watch";
import { isFriend, unitAt } from "./units";

function notesOn(battle: Battle, cell: Point) {
  const { view } = battle;
  const here = (other: Point | undefined) => samePoint(other, cell);
  const occupant = unitAt(view, cell);
  const watcher = view.info?.rules?.stealth && occupant && !isFriend(view, occupant);
  const rumour = occupant ? undefined : lastKnown(battle).find(({ poi }) => here(poi));
  return [
    watcher && (
      <div>
        <strong>{occupant.identity?.name}</strong>
        <Beliefs battle={battle} unit={occupant} />
      </div>
    ),
    rumour && (
      <p>
        <SignIcon awareness={rumour.awareness} />{" "}
        {rumour.awareness === Awareness.MAY_HAVE_HEARD
          ? "A noise came from here."
          : `${subjectName(battle, rumour) ?? "A foe"} was last known to be here.`}
      </p>
    ),
    ...(view.objects?.items ?? []).map(
      (lying) =>
        here(lying.cell) && lying.item && <ItemLore item={lying.item} name={groundName(lying)} />,
    ),
    ...(view.objects?.traps ?? []).map(
      ({ cell, skill }) =>
        here(cell) &&
        skill && (
          <div>
            <p class="eyebrow">Your trap</p>
            <SkillLore skill={skill} />
          </div>
        ),
    ),
    view.board?.exits.some(here) && (
      <p>
        <strong>Exit.</strong> Stand here and choose Escape.
      </p>
    ),
  ].filter(Boolean);
}

/** The gist of a forecast, before any click. */
function Odds({ forecast: { blow, counter } }: { forecast: Forecast }) {
  return (
    <p>
      <strong>{blowText(blow)}</strong>
      <br />
      {counterText(counter)}
    </p>
  );
}

/** Says what is on the hovered cell, on the side of it that has more room. */
export function CellNote({ battle, camera }: { battle: Battle; camera: Camera }) {
  const lens = useStore(camera);
  const { hover, plan, aim, preview } = battle.draft;
  if (!hover || plan || aim || battle.scene.playing) return null;
  const notes = notesOn(battle, hover);
  if (notes.length === 0 && !preview) return null;
  const { size, width, height } = lens;
  const [x, y] = [lens.x + hover.x * size, lens.y + hover.y * size];
  const across =
    x < width / 2 ? { left: Math.max(0, x) } : { right: Math.max(0, width - x - size) };
  const down = y < height / 2 ? { top: y + size } : { bottom: height - y };
  return (
    <div class="cell-note stack tight" role="tooltip" style={{ ...across, ...down }}>
      {preview && <Odds forecast={preview.forecast} />}
      {notes}
    </div>
  );
}
