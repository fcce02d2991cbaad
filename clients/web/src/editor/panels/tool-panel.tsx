import { create } from "@bufbuild/protobuf";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CELL } from "../../art/brush";
import { paintTerrain } from "../../art/terrain";
import { BoardSchema, type Terrain } from "../../gen/guandu/v1/battle_pb";
import { Choice } from "../../ui/choice";
import { dotted } from "../../words";
import type { Bench } from "../context";
import { SIDES } from "../document/cells";
import type { Kit } from "../document/tools";
import { terrainOf, trapsOf } from "../lookup";
import { paintsTerrain, TOOLBOX, TOOLS, worksOnEdges } from "../toolbox";
import { capitalised, Entry, FACINGS, namedOptions, type Options, TEAMS } from "./fields";

const SWATCH_PX = 64;

function Swatch({ terrain }: { terrain: Terrain }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext("2d");
    const board = create(BoardSchema, { width: 1, height: 1, terrains: [terrain], cells: [0] });
    brush?.setTransform(SWATCH_PX / CELL, 0, 0, SWATCH_PX / CELL, 0, 0);
    if (brush) paintTerrain(brush, board, { left: 0, top: 0, right: 1, bottom: 1 });
  }, [terrain]);
  return <canvas ref={canvas} width={SWATCH_PX} height={SWATCH_PX} />;
}

function terrainText({ defense, avoid, blocksSight, moveCosts }: Terrain): string {
  const costs = moveCosts.map(({ moveType, cost }) => `${moveType} ${cost}`).join(", ");
  return dotted(
    costs ? `Move: ${costs}` : "Impassable",
    defense !== 0 && `defense ${defense}`,
    avoid !== 0 && `avoid ${avoid}%`,
    blocksSight && "blocks sight",
  );
}

function Terrains({ desk, palette }: Bench) {
  const chosen = terrainOf(palette, desk.state.kit.terrain);
  return (
    <>
      <fieldset class="editor-swatches" aria-label="Terrain">
        {palette.terrains.map(
          ({ key, terrain }) =>
            terrain && (
              <button
                key={key}
                type="button"
                title={`${terrain.name} (${key}) · ${terrainText(terrain)}`}
                aria-pressed={terrain === chosen}
                onClick={() => desk.load({ terrain: key })}
              >
                <Swatch terrain={terrain} />
                <span class="name">{terrain.name}</span>
              </button>
            ),
        )}
      </fieldset>
      {chosen && <p class="muted">{`${chosen.name}. ${terrainText(chosen)}`}</p>}
    </>
  );
}

function Loadout(bench: Bench) {
  const { desk, palette, plan } = bench;
  const { kit } = desk.state;
  const { tool } = kit;
  function choice<Key extends keyof Kit>(
    label: string,
    key: Key,
    options: readonly (readonly [Kit[Key], string])[],
  ) {
    const value = options.some(([option]) => option === kit[key]) ? kit[key] : options[0]?.[0];
    return <Choice {...{ label, value, options }} choose={(it) => desk.load({ [key]: it })} />;
  }
  const prefixed = (sort: string, options: Options): Options =>
    options.map(([id, name]) => [`${sort}:${id}`, sort === "officer" ? `★ ${name}` : name]);
  const who = () => [
    ...prefixed("class", namedOptions(palette.classes)),
    ...prefixed("officer", namedOptions(palette.officers)),
  ];
  return (
    <div class="editor-loadout">
      {tool === "unit" && choice("Class or officer", "who", who())}
      {["unit", "spawn", "trap"].includes(tool) && choice("For team", "team", TEAMS)}
      {tool === "unit" && (
        <Entry
          label="At level"
          value={`${kit.level ?? ""}`}
          range={[1, 999]}
          placeholder="Its own"
          type={(text) => desk.load({ level: Number(text) || undefined })}
        />
      )}
      {tool === "patrol" &&
        choice("Add to route", "route", [
          [undefined, "A new route"],
          ...plan.routes.map(({ id }, index) => [index, id] as const),
        ])}
      {["unit", "patrol"].includes(tool) &&
        choice("Turned to", "facing", [["", "Not set"], ...FACINGS])}
      {tool === "room" &&
        choice("Give the cells to", "room", [
          ["new", "A new room"],
          ["none", "No room"],
          ...plan.rooms.map(({ id }, index) => [index, id] as const),
        ])}
      {worksOnEdges(tool) &&
        choice(
          "Side, for the keyboard",
          "side",
          SIDES.map((side) => [side, capitalised(side)] as const),
        )}
      {tool === "trap" && choice("Trap to arm", "trap", namedOptions(trapsOf(palette)))}
      {tool === "item" && choice("Item to lay", "item", namedOptions(palette.items))}
    </div>
  );
}

export function ToolPanel(bench: Bench) {
  const { desk } = bench;
  const { tool } = desk.state.kit;
  return (
    <section class="editor-tools" aria-label="Tools">
      <div class="editor-toolbox">
        {TOOLS.map((name) => {
          const { label, key, icon } = TOOLBOX[name];
          return (
            <button
              key={name}
              type="button"
              title={`${label} (${key.toUpperCase()})`}
              aria-keyshortcuts={key.toUpperCase()}
              aria-pressed={name === tool}
              onClick={() => desk.load({ tool: name })}
            >
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={icon} />
              </svg>
              {label}
            </button>
          );
        })}
      </div>
      {paintsTerrain(tool) ? <Terrains {...bench} /> : <Loadout {...bench} />}
      <p class="muted editor-hint">{TOOLBOX[tool].hint}</p>
    </section>
  );
}
