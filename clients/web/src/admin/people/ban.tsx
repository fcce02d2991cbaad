import { Form } from "../../ui/form";
import { toast } from "../../ui/toasts";
import { isolated } from "../../words";
import { ban } from "../api/people";
import { closeDialog, Opener } from "../ui/dialog";
import { Field, PickField } from "../ui/field";

const FOR_GOOD = 0;
const HOURS = [
  [1, "An hour"],
  [24, "A day"],
  [168, "A week"],
  [720, "30 days"],
  [FOR_GOOD, "For good"],
] as const;

interface Props {
  id: string;
  name: string;
}

function Ban({ id, name }: Props) {
  const run = async (entered: (name: string) => string) => {
    const hours = Number(entered("hours"));
    await ban(id, entered("reason").trim(), hours === FOR_GOOD ? undefined : hours);
    toast(`${isolated(name)} is banned.`);
    closeDialog();
  };
  return (
    <Form label="Ban" action="Ban" primary run={run}>
      <p>The account is disconnected at once, and cannot sign in until the ban ends.</p>
      <Field label="Reason, which the player is told" name="reason" required />
      <PickField label="Length" name="hours" options={HOURS} initial={24} />
    </Form>
  );
}

export function BanButton(props: Props) {
  return (
    <Opener class="small grave" title={`Ban ${isolated(props.name)}?`} body={<Ban {...props} />}>
      Ban
    </Opener>
  );
}
