import { isolated } from "../../words";
import { type Account, resetPassword } from "../api/people";
import { openDialog } from "../ui/dialog";
import { Field } from "../ui/field";
import { Guarded } from "../ui/guarded";

function NewPassword({ password }: { password: string }) {
  return (
    <div class="stack tight">
      <Field
        label="New password"
        class="code"
        value={password}
        readOnly
        onFocus={(event) => event.currentTarget.select()}
      />
      <p class="muted">It is shown only now. Pass it on, and ask the player to change it.</p>
    </div>
  );
}

export function PasswordReset({ account: { id, name } }: { account: Account }) {
  const question = {
    title: `Reset the password of ${isolated(name)}?`,
    detail: "The old one stops working, and every device of the account is signed out.",
    action: "Reset it",
  };
  const run = async () => {
    const { password } = await resetPassword(id);
    openDialog(`The password of ${isolated(name)}`, <NewPassword password={password} />);
  };
  return (
    <Guarded class="small" question={question} run={run}>
      Reset password
    </Guarded>
  );
}
