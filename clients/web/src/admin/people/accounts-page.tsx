import { Action } from "../../ui/action";
import { type Account, liftBan, listAccounts } from "../api/people";
import { type Filter, listPath } from "../paths";
import { Card } from "../ui/card";
import { Field } from "../ui/field";
import { Listing } from "../ui/listing";
import { Search } from "../ui/search";
import type { Column } from "../ui/table";
import { BanButton } from "./ban";
import { PasswordReset } from "./password-reset";

function nameOf({ id, name }: Account) {
  return (
    <>
      <bdi>{name}</bdi>
      <br />
      <code class="muted id">{id}</code>
    </>
  );
}

function standingOf({ deleted, registered, banned, ban_reason, banned_until }: Account) {
  if (!banned) return deleted ? "Deleted" : registered ? "Registered" : "Guest";
  return (
    <>
      <span class="tag urgent">banned</span>{" "}
      {banned_until ? `until ${banned_until} UTC` : "for good"}
      <br />
      <bdi class="muted">{ban_reason}</bdi>
    </>
  );
}

function toolsOf(account: Account) {
  const { id, name, deleted, registered, banned } = account;
  if (deleted) return null;
  return (
    <>
      <a class="button small" href={listPath("saves", { player: id })}>
        Saves
      </a>
      {registered && <PasswordReset account={account} />}
      {banned ? (
        <Action class="small" run={() => liftBan(id)}>
          Lift the ban
        </Action>
      ) : (
        <BanButton id={id} name={name} />
      )}
    </>
  );
}

const COLUMNS: Column<Account>[] = [
  ["Account", nameOf],
  ["Standing", standingOf],
  ["Games", ({ games }) => games, "number"],
  ["Made (UTC)", ({ created_at }) => created_at, "brief"],
  ["Last seen (UTC)", ({ last_seen_at }) => last_seen_at, "brief"],
  ["Actions", toolsOf, "tools"],
];

export function AccountsPage({ filter }: { filter: Filter }) {
  return (
    <Card title="Accounts">
      <Search screen="accounts" filter={filter}>
        <Field label="Name or id" name="search" />
        <label class="check">
          <input type="checkbox" name="banned" value="true" />
          Only the banned
        </label>
      </Search>
      <Listing
        list={listAccounts}
        filter={filter}
        columns={COLUMNS}
        keyOf={({ id }) => id}
        empty="No account was found."
      />
    </Card>
  );
}
