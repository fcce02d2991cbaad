import { Form } from "../../ui/form";
import { Unanswered } from "../../ui/states";
import { toast } from "../../ui/toasts";
import {
  type Checkpoint,
  createCheckpoint,
  listCheckpoints,
  rollBack,
  type SaveDetail,
} from "../api/saves";
import { monthText } from "../format";
import { Card } from "../ui/card";
import { closeDialog, Opener } from "../ui/dialog";
import { Field } from "../ui/field";
import { Guarded } from "../ui/guarded";
import { useReading } from "../ui/reading";
import { type Column, Table } from "../ui/table";

const MADE = { auto: "In play", edit: "Before an admin's change", manual: "By an admin" };

function NewCheckpoint({ saveId }: { saveId: string }) {
  const run = async (entered: (name: string) => string) => {
    await createCheckpoint(saveId, entered("label").trim() || undefined);
    closeDialog();
  };
  return (
    <Form label="Make a checkpoint" action="Make it" primary run={run}>
      <Field label="Label" name="label" placeholder="Optional" />
    </Form>
  );
}

function RollBack({ saveId, checkpoint }: { saveId: string; checkpoint: Checkpoint }) {
  const question = {
    title: `Roll back to checkpoint ${checkpoint.id}?`,
    detail: `The save returns to ${monthText(checkpoint)}, as it was at ${checkpoint.created_at} UTC. Battles under way are deleted for good. The rest is kept in a new checkpoint.`,
    action: "Roll back",
  };
  const run = async () => {
    const { undo_checkpoint } = await rollBack(saveId, checkpoint.id);
    toast(`Rolled back. Checkpoint ${undo_checkpoint} undoes it.`);
  };
  return (
    <Guarded class="small" question={question} run={run}>
      Roll back
    </Guarded>
  );
}

export function CheckpointsTab({ save }: SaveDetail) {
  const reading = useReading(() => listCheckpoints(save.id));
  const columns: Column<Checkpoint>[] = [
    ["Id", ({ id }) => id, "number"],
    ["Label", ({ label }) => label, "long"],
    ["Made", ({ kind }) => MADE[kind]],
    ["Game date", monthText, "brief"],
    ["At (UTC)", ({ created_at }) => created_at, "brief"],
    ["Actions", (checkpoint) => <RollBack saveId={save.id} checkpoint={checkpoint} />, "tools"],
  ];
  const maker = (
    <Opener title="Make a checkpoint" body={<NewCheckpoint saveId={save.id} />}>
      Make a checkpoint
    </Opener>
  );
  return (
    <Card title="Checkpoints" tools={maker}>
      <Unanswered {...reading} />
      {reading.answer && (
        <Table
          rows={reading.answer.checkpoints}
          columns={columns}
          keyOf={({ id }) => id}
          empty="There is none yet."
        />
      )}
    </Card>
  );
}
