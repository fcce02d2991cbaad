import { useLayoutEffect } from "preact/hooks";
import { Hall } from "../home/hall";
import { accountPath, homePath, redirect } from "../routes";
import { useSession } from "../session";
import { useStore } from "../store";
import { Form, NameField, PasswordField } from "../ui/form";
import { counted } from "../words";

export function SignIn() {
  const { lobby, account } = useSession();
  const games = useStore(lobby).games?.length ?? 0;
  useLayoutEffect(() => {
    if (account.registered) redirect(homePath);
  }, [account]);
  return (
    <Hall title="Sign in">
      <section class="paper stack narrow">
        <h2>Sign in</h2>
        {games > 0 && (
          <p class="warning">
            As a guest you have {counted(games, "game")}, which you will lose by signing in to
            another account.
          </p>
        )}
        <Form
          label="Sign in"
          action="Sign in"
          primary
          run={(entered) => lobby.signIn(entered("name"), entered("current"))}
        >
          <NameField />
          <PasswordField label="Password" />
        </Form>
        <p class="muted">
          New here? You can play at once as a guest, and{" "}
          <a class="link" href={accountPath}>
            make it your own account
          </a>{" "}
          whenever you like.
        </p>
      </section>
    </Hall>
  );
}
