import { Portrait } from "../../art/portrait";
import { counted } from "../../words";
import type { Bench } from "../context";
import { cellName } from "../document/cells";
import { type Path, pathText, valueAt } from "../document/json";
import { isRemovable, movePiece, removeAll, renameRoute, reorder } from "../document/piece-edits";
import { holderOf, isUnit, type Piece, piecesAt, type Room } from "../document/plan";
import { lookOf, pieceName, teamOf, trapsOf } from "../lookup";
import { CellFields, Entry, FACINGS, Field, namedOptions, Pick, TEAMS } from "./fields";
import { UnitForm } from "./unit-form";

type Props = Bench & { piece: Piece };

function Others({ desk, palette, pieces, label }: Bench & { pieces: Piece[]; label: string }) {
  if (pieces.length === 0) return null;
  return (
    <>
      <h3>{label}</h3>
      <ul class="editor-list" aria-label={label}>
        {pieces.map((piece) => (
          <li key={pathText(piece.path)}>
            <button
              type="button"
              class="plain row"
              aria-current={holderOf([piece], desk.state.selection) !== undefined}
              onClick={() => desk.select(piece.path)}
            >
              {isUnit(piece) && (
                <span class={`side ${piece.team}`} role="img" aria-label={piece.team} />
              )}
              <bdi class="name">{pieceName(palette, piece)}</bdi>
              <span class="note">{piece.cell ? cellName(piece.cell) : "no cell"}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Reorder({ desk, plan, piece: { path } }: Props) {
  const button = (label: string, by: number) => {
    const possible = valueAt(plan.data, [...path.slice(0, -1), Number(path.at(-1)) + by]);
    const shift = () => {
      let moved: Path = path;
      desk.edit((draft) => {
        moved = reorder(draft, path, by);
      });
      desk.select(moved);
    };
    return (
      <button type="button" aria-disabled={!possible} onClick={shift}>
        {label}
      </button>
    );
  };
  return (
    <div class="row even">
      {button("Earlier", -1)}
      {button("Later", 1)}
    </div>
  );
}

function NodeForm(props: Props) {
  const { desk, plan, piece } = props;
  const { path } = piece;
  const route = holderOf(plan.routes, path);
  if (!route) return null;
  const rename = (id: string) =>
    id !== route.id && desk.edit((draft) => renameRoute(draft, route, id));
  const remove = () =>
    desk.edit((draft) => removeAll(draft, holderOf(draft.routes, path)?.nodes ?? []));
  const facing = { desk, blank: "Not set", options: FACINGS };
  return (
    <>
      <div class="editor-pair">
        <Pick {...facing} label="Facing" path={[...path, "facing"]} />
        <Pick {...facing} label="On the way back" path={[...path, "reverse_facing"]} />
      </div>
      <Reorder {...props} />
      <div class="row bottom">
        <div class="grow">
          <Entry label="Route id" value={route.id} settle={rename} />
        </div>
        <button type="button" onClick={remove}>
          Delete route
        </button>
      </div>
      <Others {...props} label="Nodes" pieces={route.nodes} />
    </>
  );
}

function Particulars(props: Props) {
  const { desk, palette, piece } = props;
  const at = (label: string, key: string) => ({ desk, label, path: [...piece.path, key] });
  if (isUnit(piece)) return <UnitForm {...props} />;
  if (piece.kind === "node") return <NodeForm {...props} />;
  if (piece.kind === "spawn") return <Reorder {...props} />;
  if (piece.kind === "trap") {
    return (
      <div class="editor-pair">
        <Pick {...at("Trap", "skill_id")} options={namedOptions(trapsOf(palette))} />
        <Pick {...at("Team", "team")} options={TEAMS} />
      </div>
    );
  }
  if (piece.kind !== "item") return null;
  return (
    <div class="editor-pair">
      <Pick {...at("Item", "item_id")} options={namedOptions(palette.items)} />
      <Field {...at("Count", "count")} range={[1, 99]} placeholder="1" />
    </div>
  );
}

function Actions({ desk, path, removable }: Bench & { path: Path; removable: boolean }) {
  return (
    <div class="row even">
      <button type="button" onClick={() => desk.update({ tab: "JSON", sought: { path } })}>
        Show in JSON
      </button>
      {removable && (
        <button type="button" aria-keyshortcuts="Delete" onClick={() => desk.removeSelection()}>
          Delete
        </button>
      )}
    </div>
  );
}

function PieceSheet(props: Props) {
  const { desk, palette, plan, piece } = props;
  const { cell, fields, path, cellPath, kind } = piece;
  const spawns = plan.pieces.some((other) => other.kind === "spawn" && other.team === piece.team);
  const placed = Boolean(valueAt(plan.data, cellPath));
  const neighbours = cell ? piecesAt(plan, cell).filter((other) => other !== piece) : [];
  return (
    <>
      <header class="row">
        {isUnit(piece) && <Portrait figure={lookOf(palette, fields)} team={teamOf(piece.team)} />}
        <div class="grow">
          <h2 class="name">{pieceName(palette, piece)}</h2>
          <p class="muted name">{pathText(path)}</p>
        </div>
      </header>
      <CellFields
        cell={cell}
        extent={plan}
        move={(to) => desk.edit((draft) => movePiece(draft, piece, to))}
      />
      {kind === "unit" && !placed && cell && <p class="muted">It takes a free spawn cell.</p>}
      {kind === "unit" && placed && spawns && (
        <button type="button" onClick={() => desk.set(cellPath, undefined)}>
          Start on a spawn cell
        </button>
      )}
      <Particulars {...props} />
      <Actions {...props} path={path} removable={isRemovable(piece)} />
      <Others {...props} label="Also here" pieces={neighbours} />
    </>
  );
}

function RoomSheet(props: Bench & { room: Room }) {
  const { desk, room } = props;
  return (
    <>
      <h2>Room</h2>
      <p class="muted">{counted(room.cells.length, "cell")}</p>
      <Field desk={desk} label="Room id" path={[...room.path, "id"]} />
      <button
        type="button"
        onClick={() => desk.load({ tool: "room", room: Number(room.path.at(-1)) })}
      >
        Add cells to it
      </button>
      <Actions {...props} path={room.path} removable />
    </>
  );
}

export function SelectionPanel(bench: Bench) {
  const { desk, plan } = bench;
  const piece = holderOf(plan.pieces, desk.state.selection);
  const room = holderOf(plan.rooms, desk.state.selection);
  if (piece) return <PieceSheet {...bench} piece={piece} />;
  if (room) return <RoomSheet {...bench} room={room} />;
  return (
    <>
      <p class="muted">Nothing is selected. Choose something on the map with the Select tool.</p>
      <Others {...bench} label="Units" pieces={plan.pieces.filter(isUnit)} />
    </>
  );
}
