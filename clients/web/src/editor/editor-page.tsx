import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Palette } from "../gen/guandu/v1/editor_pb";
import { useSession } from "../session";
import { useOwned, useStore } from "../store";
import { useAnswer } from "../ui/answer";
import { useArrival } from "../ui/arrival";
import { Problem } from "../ui/form";
import { Unanswered } from "../ui/states";
import { Notice, Splash, useTitle } from "../ui/status";
import { MapView } from "./canvas/map-view";
import type { Bench } from "./context";
import { Desk, type Tab } from "./desk";
import { blankScenario } from "./document/map-edits";
import { openFile } from "./files";
import { openGround, trapsOf } from "./lookup";
import { namedOptions } from "./panels/fields";
import { FileBar, USUAL_SIZE } from "./panels/file-bar";
import { Findings } from "./panels/findings";
import { JsonPanel } from "./panels/json-panel";
import { ScenarioPanel } from "./panels/scenario-panel";
import { SelectionPanel } from "./panels/selection-panel";
import { ToolPanel } from "./panels/tool-panel";
import { useShortcuts } from "./shortcuts";
import { Validator } from "./validator";
import { Work } from "./work";

const PANELS = { Selection: SelectionPanel, Scenario: ScenarioPanel, JSON: JsonPanel };
const AT_RISK = "This browser cannot keep the work between visits. Save it before you leave.";

/** Outlives the page, so that a playtest returns to the same history and tool. */
let lastDesk: Desk | undefined;

function newDesk(palette: Palette): Desk {
  const ground = openGround(palette);
  const first = (entries: { id: string; name: string }[]) => namedOptions(entries)[0]?.[0] ?? "";
  const footSoldiers = palette.classes.filter(({ id }) => id === "infantry");
  return new Desk(new Work(blankScenario(USUAL_SIZE, ground)), {
    tool: "select",
    terrain: palette.terrains.find(({ key }) => key !== ground)?.key ?? ground,
    team: "player",
    who: `class:${first(footSoldiers.length > 0 ? footSoldiers : palette.classes)}`,
    facing: "",
    side: "north",
    room: "new",
    trap: first(trapsOf(palette)),
    item: first(palette.items),
  });
}

function Inspector(bench: Bench) {
  const { desk } = bench;
  const Panel = PANELS[desk.state.tab];
  const sheet = useRef<HTMLElement>(null);
  const mounted = useRef(false);
  // Choosing or deleting a thing removes the button that had the focus.
  useLayoutEffect(() => {
    if (mounted.current && document.activeElement === document.body)
      sheet.current?.focus({ preventScroll: true });
    mounted.current = true;
  }, [desk.state.selection]);
  return (
    <aside class="editor-side" aria-label="Details">
      <div class="row even">
        {(Object.keys(PANELS) as Tab[]).map((tab) => (
          <button
            key={tab}
            type="button"
            aria-pressed={tab === desk.state.tab}
            onClick={() => desk.update({ tab })}
          >
            {tab}
          </button>
        ))}
      </div>
      <section
        ref={sheet}
        tabIndex={-1}
        key={desk.state.tab}
        class="stack tight"
        aria-label={desk.state.tab}
      >
        <Panel {...bench} />
      </section>
    </aside>
  );
}

function Editor({ palette }: { palette: Palette }) {
  const { lobby } = useSession();
  lastDesk ??= newDesk(palette);
  const desk = lastDesk;
  const validator = useOwned(() => new Validator(lobby, desk.work));
  const { plan, opened, atRisk } = useStore(desk.work);
  const { tab } = useStore(desk);
  const [problem, setProblem] = useState<string>();
  useShortcuts(desk);
  const bench = { desk, palette, validator, plan };
  const open = async (file: File) => setProblem(await openFile(desk.work, file));
  const drag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) open(file);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the Open button does what a drop does
    <div class={tab === "JSON" ? "editor wide" : "editor"} onDragOver={drag} onDrop={drag}>
      <FileBar {...bench} open={open} />
      {(problem || atRisk) && (
        <div class="row editor-problem">
          <Problem text={problem ?? AT_RISK} />
          {problem && (
            <button type="button" onClick={() => setProblem(undefined)}>
              Dismiss
            </button>
          )}
        </div>
      )}
      <main ref={useArrival()} tabIndex={-1} aria-label="Scenario editor">
        <ToolPanel {...bench} />
        <MapView key={`${opened} ${plan.width} ${plan.height}`} {...bench} />
        <Findings {...bench} />
        <Inspector {...bench} />
      </main>
    </div>
  );
}

export function EditorPage() {
  const { lobby } = useSession();
  const asked = useAnswer(() => lobby.ask("palette", { case: "getPalette", value: {} }), "");
  useTitle("Scenario editor");
  if (asked.answer) return <Editor palette={asked.answer} />;
  if (!asked.problem) return <Splash text="Loading…" />;
  return (
    <Notice title="The editor cannot be opened">
      <Unanswered {...asked} />
    </Notice>
  );
}
