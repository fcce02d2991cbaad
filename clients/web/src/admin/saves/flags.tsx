import { useState } from "preact/hooks";
import { Choice } from "../../ui/choice";
import { Form } from "../../ui/form";
import { toast } from "../../ui/toasts";
import { isolated } from "../../words";
import { editSave, type Flag } from "../api/saves";
import { Card } from "../ui/card";
import { closeDialog, Opener } from "../ui/dialog";
import { Field } from "../ui/field";
import { Guarded } from "../ui/guarded";
import { LongTable } from "../ui/listing";
import type { Column } from "../ui/table";

const KINDS = [
  ["true", "True"],
  ["false", "False"],
  ["number", "A whole number"],
  ["string", "Text"],
] as const;

function SetFlag({ saveId, flag }: { saveId: string; flag?: Flag }) {
  const { value = true } = flag ?? {};
  const [kind, setKind] = useState(typeof value === "boolean" ? `${value}` : typeof value);
  const run = async (entered: (name: string) => string) => {
    const values = { true: true, false: false, number: Number(entered("value")) };
    const chosen = values[kind as keyof typeof values] ?? entered("value");
    await editSave(saveId, { flags: { [entered("flag")]: chosen } });
    toast("The flag has been set.");
    closeDialog();
  };
  return (
    <Form label="Set a flag" action="Set" primary run={run}>
      <Field label="Flag" name="flag" defaultValue={flag?.flag} readOnly={Boolean(flag)} required />
      <div class="options">
        <Choice<string> label="Set to" value={kind} options={KINDS} choose={setKind} />
        {(kind === "number" || kind === "string") && (
          <Field
            label="Value"
            name="value"
            type={kind === "number" ? "number" : "text"}
            required={kind === "number"}
            defaultValue={typeof value === "boolean" ? "" : value}
          />
        )}
      </div>
    </Form>
  );
}

function FlagTools({ saveId, flag }: { saveId: string; flag: Flag }) {
  const question = {
    title: `Unset ${isolated(flag.flag)}?`,
    detail: "Scenes, scenarios and event rows that depend on it will go the other way.",
    action: "Unset the flag",
  };
  const unset = () => editSave(saveId, { flags: { [flag.flag]: null } });
  return (
    <>
      <Opener class="small" title="Change a flag" body={<SetFlag saveId={saveId} flag={flag} />}>
        Change
      </Opener>
      <Guarded class="small" question={question} run={unset}>
        Unset
      </Guarded>
    </>
  );
}

export function Flags({ saveId, flags }: { saveId: string; flags: Flag[] }) {
  const columns: Column<Flag>[] = [
    ["Flag", ({ flag }) => flag, "code"],
    ["Value", ({ value }) => JSON.stringify(value), "code"],
    ["Actions", (flag) => <FlagTools saveId={saveId} flag={flag} />, "tools"],
  ];
  const setter = (
    <Opener title="Set a flag" body={<SetFlag saveId={saveId} />}>
      Set a flag
    </Opener>
  );
  return (
    <Card title="Flags" tools={setter}>
      <LongTable rows={flags} columns={columns} keyOf={({ flag }) => flag} empty="None is set." />
    </Card>
  );
}
