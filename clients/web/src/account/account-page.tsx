import { useState } from "preact/hooks";
import { Hall } from "../home/hall";
import { useSession } from "../session";
import { confirmed } from "../ui/confirm";
import { Form, NameField, PasswordField } from "../ui/form";
import { isUnnamed } from "../ui/name";
import { Rename } from "../ui/rename";
import { toast } from "../ui/toasts";
import { Devices } from "./devices";
import { Preferences } from "./preferences";
import { Regards } from "./regards";

function Register() {
  const { lobby, account } = useSession();
  const register = async (entered: (name: string) => string) => {
    await lobby.register(entered("name"), entered("new"));
    toast("The account is yours. You can now sign in on any device.");
  };
  return (
    <section class="paper stack">
      <h2>Keep this account</h2>
      <p class="muted">
        As a guest, only this browser can reach your games. With a password you keep them and your
        rating, play on any device, and have a name that nobody else can register.
      </p>
      <Form label="Keep this account" action="Create account" primary run={register}>
        <NameField initial={isUnnamed(account) ? "" : account.name} />
        <PasswordField label="Password" fresh />
      </Form>
    </section>
  );
}

function Credentials({ onNewPassword }: { onNewPassword(): void }) {
  const { lobby, account } = useSession();
  const change = async (entered: (name: string) => string) => {
    await lobby.changePassword(entered("current"), entered("new"));
    toast("Password changed. Your other devices are signed out.");
    onNewPassword();
  };
  return (
    <section class="paper stack">
      <h2>Name and password</h2>
      <Rename label="Your name" name={account.name} rename={(name) => lobby.rename(name)} />
      <Form label="Change password" action="Change password" run={change}>
        <PasswordField label="Current password" />
        <PasswordField label="New password" fresh />
        <p class="muted">Changing it signs your other devices out.</p>
      </Form>
    </section>
  );
}

function Deletion() {
  const { lobby, account } = useSession();
  const detail =
    "Your rating, your chat and the campaigns that nobody shares are erased, and you leave your other games. This cannot be undone.";
  const remove = async (entered: (name: string) => string) => {
    if (await confirmed({ title: "Delete your account?", detail, action: "Delete for good" }))
      await lobby.deleteAccount(entered("current"));
  };
  return (
    <section class="paper stack">
      <h2>Delete account</h2>
      <p class="muted">{detail}</p>
      <Form label="Delete account" action="Delete account" run={remove}>
        {account.registered && <PasswordField label="Password" />}
      </Form>
    </section>
  );
}

export function AccountPage() {
  const { registered } = useSession().account;
  const [passwords, setPasswords] = useState(0);
  return (
    <Hall title="Account">
      <div class="halves">
        <div class="stack">
          {registered ? (
            <Credentials onNewPassword={() => setPasswords(passwords + 1)} />
          ) : (
            <Register />
          )}
          {registered && <Devices key={passwords} />}
        </div>
        <div class="stack">
          <Preferences />
          <Regards />
          <Deletion />
        </div>
      </div>
    </Hall>
  );
}
