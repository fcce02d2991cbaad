import { redirect } from "../../routes";
import { Action } from "../../ui/action";
import { Form, Problem } from "../../ui/form";
import { toast } from "../../ui/toasts";
import { isolated } from "../../words";
import { deleteSave, editSave, exportSave, type Save, type SaveDetail } from "../api/saves";
import { monthText, numberText } from "../format";
import { EndRoom } from "../live/end-room";
import { accountPath, listPath } from "../paths";
import { Card, Facts } from "../ui/card";
import { closeDialog, Opener } from "../ui/dialog";
import { download } from "../ui/download";
import { Field } from "../ui/field";
import { Guarded } from "../ui/guarded";
import { NameLink } from "../ui/table";

export function SaveTags({ save }: { save: Save }) {
  return (
    <span class="tags">
      {save.kind === "conquest" && <span class="tag">conquest</span>}
      {save.battle_id && <span class="tag">in battle</span>}
      {save.imported && <span class="tag">imported</span>}
      {save.finished && <span class="tag triumph">finished</span>}
      {save.calendar_error && <span class="tag urgent">calendar stopped</span>}
    </span>
  );
}

function EditSave({ save }: { save: Save }) {
  // Only what was altered is sent: the party may have spent gold since this was read.
  const run = async (entered: (name: string) => string) => {
    const name = entered("name") === save.name ? undefined : entered("name");
    const gold = entered("gold") === `${save.gold ?? ""}` ? undefined : Number(entered("gold"));
    if (name !== undefined || gold !== undefined) {
      await editSave(save.id, { name, gold });
      toast("The save has been changed.");
    }
    closeDialog();
  };
  return (
    <Form label="Edit the save" action="Save" primary run={run}>
      <Field label="Name" name="name" defaultValue={save.name} required />
      {save.gold !== null && (
        <Field label="Gold" name="gold" type="number" min={0} defaultValue={save.gold} required />
      )}
    </Form>
  );
}

function Tools({ save }: { save: Save }) {
  const exportFile = async () => download(save.name, "json", (await exportSave(save.id)).file);
  const remove = async () => {
    await deleteSave(save.id);
    redirect(listPath("saves"));
  };
  const question = {
    title: `Delete “${isolated(save.name)}”?`,
    detail: "Its battles and checkpoints go with it, for good, and its players are turned out.",
    action: "Delete the save",
  };
  return (
    <>
      <Opener title="Edit the save" body={<EditSave save={save} />}>
        Edit
      </Opener>
      {save.kind === "save" && <Action run={exportFile}>Export</Action>}
      <a class="button" href={listPath("audit", { subject: save.id })}>
        Changes
      </a>
      {save.kind === "conquest" && !save.finished && (
        <EndRoom id={save.id} kind="conquest" title={save.name} />
      )}
      <Guarded question={question} run={remove} done="The save has been deleted.">
        Delete
      </Guarded>
    </>
  );
}

export function SaveHead({ save, players }: SaveDetail) {
  const party = players.map(({ account_id, name }) => (
    <NameLink key={account_id} href={accountPath(account_id)} name={name} />
  ));
  return (
    <Card title={save.name} tools={<Tools save={save} />}>
      <SaveTags save={save} />
      <Facts
        facts={[
          ["Players", party.length > 0 ? party : "Nobody"],
          ["Campaign", save.campaign_id],
          ["World", save.world_id],
          ["Next scenario", save.scenario_id],
          ["Game date", monthText(save)],
          ["Gold", save.gold !== null && numberText(save.gold)],
          ["Changed (UTC)", save.updated_at],
          ["Id", save.id],
        ]}
      />
      {save.calendar_error && (
        <Problem text={`${save.calendar_error}\nThe calendar goes on once that row is mended.`} />
      )}
    </Card>
  );
}
