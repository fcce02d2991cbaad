import { useState } from "preact/hooks";
import { go } from "../../routes";
import { useAnswer } from "../../ui/answer";
import { Form, Problem } from "../../ui/form";
import { toast } from "../../ui/toasts";
import { isolated } from "../../words";
import { listAccounts } from "../api/people";
import { importSave } from "../api/saves";
import { savePath } from "../paths";
import { Field, PickField } from "../ui/field";
import { useFileField } from "../ui/file-field";

function HostFields() {
  const [search, setSearch] = useState("");
  const { answer, problem } = useAnswer(() => listAccounts({ search }), search);
  const options = (answer?.rows ?? [])
    .filter(({ deleted }) => !deleted)
    .map(({ id, name }) => [id, `${isolated(name)} (${id})`] as const);
  const prompt = options.length > 0 ? "Choose an account" : "No account was found";
  return (
    <div class="options">
      <Field
        label="Find an account"
        placeholder="Name or id"
        onInput={(event) => setSearch(event.currentTarget.value.trim())}
      />
      <PickField label="Host" name="account" options={[["", prompt], ...options]} />
      <Problem text={problem} />
    </div>
  );
}

export function ImportSave() {
  const [fileField, readFile] = useFileField("Exported save file");
  const run = async (entered: (name: string) => string) => {
    const name = entered("name").trim() || undefined;
    const { id } = await importSave({ file: await readFile(), account: entered("account"), name });
    toast("Imported. It is now among its host's games.");
    go(savePath(id));
  };
  return (
    <Form label="Import a save" action="Import" primary run={run}>
      {fileField}
      <HostFields />
      <Field label="Name" name="name" placeholder="As in the file" />
    </Form>
  );
}
