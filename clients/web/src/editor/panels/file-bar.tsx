import { useRef } from "preact/hooks";
import { Icon } from "../../ui/icon";
import { HomeLink } from "../../ui/status";
import type { Bench } from "../context";
import type { Extent } from "../document/cells";
import { asText } from "../document/json";
import { saveFile, startAnew } from "../files";
import { openGround } from "../lookup";
import { isUnsaved } from "../work";
import { Playtest } from "./playtest";
import { SizeForm } from "./size-form";

export const USUAL_SIZE = { width: 14, height: 10 };

function NewMap({ desk, palette }: Bench) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  const run = (size: Extent) => {
    close();
    startAnew(desk.work, size, openGround(palette));
  };
  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        New
      </button>
      <dialog ref={dialog} class="paper" aria-label="A new map">
        <h2>A new map</h2>
        <p>It can be resized later.</p>
        <SizeForm size={USUAL_SIZE} action="Create" run={run} cancel={close} />
      </dialog>
    </>
  );
}

export function FileBar(props: Bench & { open(file: File): void }) {
  const { desk, plan, open } = props;
  const { work } = desk;
  const { fileName, past, future } = work.state;
  const step = (label: "Undo" | "Redo", keys: string, possible: boolean, run: () => void) => (
    <button
      type="button"
      class={`tool ${label.toLowerCase()}`}
      aria-label={label}
      title={`${label} (${keys})`}
      aria-keyshortcuts={keys}
      aria-disabled={!possible}
      onClick={run}
    >
      <Icon name="undo" />
    </button>
  );
  return (
    <header class="bar">
      <HomeLink />
      <div class="grow editor-title">
        <h1 class="name">{asText(plan.data.name) || "Scenario editor"}</h1>
        <p class="muted name">
          <bdi>{fileName || "Scenario editor"}</bdi>
          {isUnsaved(work.state) && " · unsaved"}
        </p>
      </div>
      <div class="row editor-files">
        <NewMap {...props} />
        <label class="button">
          Open
          <input
            type="file"
            class="unseen"
            accept=".json,.jsonc,application/json"
            onChange={({ currentTarget }) => {
              const [file] = currentTarget.files ?? [];
              if (file) open(file);
              currentTarget.value = "";
            }}
          />
        </label>
        <button type="button" aria-keyshortcuts="Control+S" onClick={() => saveFile(work)}>
          Save
        </button>
        {step("Undo", "Control+Z", past.length > 0, () => work.undo())}
        {step("Redo", "Control+Y", future.length > 0, () => work.redo())}
      </div>
      <Playtest {...props} />
    </header>
  );
}
