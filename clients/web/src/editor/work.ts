import { storedSetting, storeSetting } from "../memory";
import { Store } from "../store";
import type { Form } from "./document/encoding";
import { Objection } from "./document/json";
import { type Plan, survey } from "./document/plan";
import { rewrite } from "./document/rewrite";
import { readSource, type Source } from "./document/source";

const STORAGE_KEY = "editor";
const STEPS_KEPT = 200;

interface Version {
  text: string;
  /** The latest text that could be read, which is what the map shows. */
  readable: string;
}

export interface Origin {
  /** Empty for work that began here. */
  fileName: string;
  form: Form;
}

interface Kept extends Origin {
  text: string;
  readable?: string;
  unsaved: boolean;
}

interface WorkState extends Origin {
  text: string;
  source: Source;
  plan: Plan;
  /** Why `text` cannot be read. */
  fault?: string;
  savedText?: string;
  past: Version[];
  future: Version[];
  /** The browser refused to keep it. */
  atRisk?: boolean;
  /** Counts the documents so far. */
  opened: number;
}

function read({ text, readable }: Version) {
  const shown = (source: Source, fault?: string) => ({
    text,
    source,
    plan: survey(source.data),
    fault,
  });
  try {
    return shown(readSource(text));
  } catch (error) {
    if (!(error instanceof Objection)) throw error;
    return shown(readSource(readable), error.message);
  }
}

function recalled() {
  try {
    const {
      text,
      readable = text,
      fileName,
      form,
      unsaved,
    }: Kept = JSON.parse(storedSetting(STORAGE_KEY));
    return { ...read({ text, readable }), fileName, form, savedText: unsaved ? undefined : text };
  } catch {
    return undefined;
  }
}

const fresh = (text: string, origin: Origin) => ({
  ...read({ text, readable: text }),
  ...origin,
  savedText: text,
});

export const NO_FILE: Origin = { fileName: "", form: {} };
export const isUnsaved = ({ text, savedText }: WorkState) => text !== savedText;

/** The scenario under edit and its history. Its text is the one truth, and the browser keeps it. */
export class Work extends Store<WorkState> {
  /** Successive changes that name the same run, such as keystrokes in a field, undo as one. */
  private run = "";

  constructor(blank: string) {
    super({ ...(recalled() ?? fresh(blank, NO_FILE)), past: [], future: [], opened: 0 });
    // Tabs share the one place where work is kept, so they show the same work.
    addEventListener("storage", ({ key }) => {
      const theirs = key?.endsWith(`:${STORAGE_KEY}`) && !this.state.atRisk && recalled();
      if (!theirs) return;
      this.update(theirs.text === this.state.text ? theirs : { ...theirs, past: [], future: [] });
    });
    addEventListener("beforeunload", (event) => {
      if (this.state.atRisk && isUnsaved(this.state)) event.preventDefault();
    });
  }

  replace(text: string, origin: Origin): void {
    this.keep({ ...fresh(text, origin), past: [], future: [], opened: this.state.opened + 1 });
  }

  markSaved(): void {
    this.keep({ savedText: this.state.text });
  }

  /** Throws an `Objection`, and changes nothing, if the change cannot be made. */
  edit(change: (plan: Plan) => void, run = ""): void {
    const { source, fault } = this.state;
    if (fault) throw new Objection(`Mend the JSON or undo first. ${fault}`);
    this.write(
      rewrite(source, (data) => change(survey(data))),
      run,
    );
  }

  write(text: string, run = ""): void {
    if (text === this.state.text) return;
    const { past, source } = this.state;
    const continued = run !== "" && run === this.run;
    const steps = continued ? past : [...past, this.version].slice(-STEPS_KEPT);
    this.keep({ ...read({ text, readable: source.text }), past: steps, future: [] });
    this.run = run;
  }

  endRun(): void {
    this.run = "";
  }

  undo(): void {
    const { past, future } = this.state;
    const version = past.at(-1);
    if (version)
      this.keep({ ...read(version), past: past.slice(0, -1), future: [...future, this.version] });
  }

  redo(): void {
    const { past, future } = this.state;
    const version = future.at(-1);
    if (version)
      this.keep({ ...read(version), past: [...past, this.version], future: future.slice(0, -1) });
  }

  private get version(): Version {
    return { text: this.state.text, readable: this.state.source.text };
  }

  private keep(changes: Partial<WorkState>): void {
    const next = { ...this.state, ...changes };
    const { text, source, fault, fileName, form } = next;
    const readable = fault ? source.text : undefined;
    const kept: Kept = { text, readable, fileName, form, unsaved: isUnsaved(next) };
    this.endRun();
    this.update({ ...changes, atRisk: !storeSetting(STORAGE_KEY, JSON.stringify(kept)) });
  }
}
