import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../net/connection";
import { useStore } from "../store";
import { Action } from "../ui/action";
import { Form, Problem } from "../ui/form";
import { Notice, useTitle } from "../ui/status";
import { checkToken } from "./api/client";
import { session, signIn } from "./api/session";
import { Field } from "./ui/field";

/** What the server says if it has no token, and otherwise nothing. */
async function whyClosed(): Promise<string> {
  try {
    await checkToken("");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "admin_closed") return error.message;
  }
  return "";
}

export function SignIn() {
  const { farewell } = useStore(session);
  const [closed, setClosed] = useState("");
  const look = () => whyClosed().then(setClosed);
  useEffect(() => void look(), []);
  useTitle("Admin");

  if (closed) {
    return (
      <Notice title="The console is closed">
        <Problem text={closed} />
        <p>There is no default token. To make one, and start the server with it:</p>
        <pre>
          {"openssl rand -hex 32 > admin-token\nguandu serve --admin-token-file admin-token"}
        </pre>
        <Action run={look}>Look again</Action>
      </Notice>
    );
  }
  const enter = async (entered: (name: string) => string) => {
    const token = entered("token").trim();
    session.update({ farewell: undefined });
    await checkToken(token);
    signIn(token);
  };
  return (
    <Notice title="Guandu admin">
      <Form label="Sign in" action="Sign in" primary run={enter}>
        <Field label="Admin token" name="token" type="password" autocomplete="off" required />
        <p class="muted">The token that the server was started with. Only this tab keeps it.</p>
        <Problem text={farewell} />
      </Form>
    </Notice>
  );
}
