import { useState } from "preact/hooks";
import { Refusal } from "../../net/connection";
import { Check } from "../../ui/choice";
import { confirmed } from "../../ui/confirm";
import { Form } from "../../ui/form";
import { counted } from "../../words";
import { importRows } from "../api/events";
import { useFileField } from "../ui/file-field";
import { tellOutcome } from "./outcome";

const QUESTION = {
  title: "Replace every row?",
  detail: "All of this save's rows are deleted, those that gather income and age officers too.",
  action: "Replace them",
};

export function ImportRows({ saveId }: { saveId: string }) {
  const [fileField, readFile] = useFileField("File of rows");
  const [replace, setReplace] = useState(false);
  const run = async () => {
    if (replace && !(await confirmed(QUESTION)))
      throw new Refusal("cancelled", "Nothing has been imported.");
    const { added, removed, warnings } = await importRows(saveId, await readFile(), replace);
    const others = removed > 0 ? ` and deleted ${removed}` : "";
    tellOutcome(`Added ${counted(added.length, "row")}${others}.`, warnings);
  };
  return (
    <Form label="Import rows" action="Import" primary run={run}>
      {fileField}
      <p class="muted">A world file, or a list of rows. If any row is wrong, none is added.</p>
      <Check label="Delete the save's present rows" checked={replace} change={setReplace} />
    </Form>
  );
}
