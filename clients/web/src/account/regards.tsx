import { Regard } from "../gen/guandu/v1/account_pb";
import type { Account } from "../gen/guandu/v1/common_pb";
import { useSession } from "../session";
import { useStore } from "../store";
import { Action } from "../ui/action";
import { useAnswer } from "../ui/answer";
import { Name } from "../ui/name";
import { Unanswered } from "../ui/states";
import { toast } from "../ui/toasts";
import { isolated } from "../words";

const MUTING = "You no longer see their chat.";
const BLOCKING =
  "You no longer see their chat, are never matched with them, and they cannot enter rooms that you host.";

export function RegardButtons({ account }: { account: Account }) {
  const { lobby } = useSession();
  const held = useStore(lobby).regards?.find((entry) => entry.account?.id === account.id)?.regard;
  const set = async (regard: Regard, news: string) => {
    await lobby.setRegard(account.id, regard);
    toast(`${isolated(account.name)} is ${news}`);
  };
  const blocked = held === Regard.BLOCKED;
  return (
    <>
      {held ? (
        <Action
          class="small"
          run={() => set(Regard.UNSPECIFIED, `no longer ${blocked ? "blocked" : "muted"}.`)}
        >
          {blocked ? "Unblock" : "Unmute"}
        </Action>
      ) : (
        <Action
          class="small"
          title={MUTING}
          run={() => set(Regard.MUTED, "muted. You can undo that under Account.")}
        >
          Mute
        </Action>
      )}
      {!blocked && (
        <Action
          class="small"
          title={BLOCKING}
          run={() => set(Regard.BLOCKED, "blocked. You can undo that under Account.")}
        >
          Block
        </Action>
      )}
    </>
  );
}

export function Regards() {
  const { lobby } = useSession();
  const { regards, welcomes } = useStore(lobby);
  const { problem, retry } = useAnswer(() => lobby.listRegards(), welcomes);
  return (
    <section class="paper stack" aria-label="Muted and blocked">
      <h2>Muted and blocked</h2>
      <p class="muted">
        You see no chat from these people. Those who are blocked are also never matched with you,
        and cannot enter rooms that you host.
      </p>
      <Unanswered answer={regards} problem={problem} retry={retry} />
      {regards?.length === 0 && <p class="muted">Nobody so far.</p>}
      <ul>
        {regards?.map(
          ({ account, regard }) =>
            account && (
              <li key={account.id} class="goods">
                <Name account={account} />
                <span class="note">{regard === Regard.BLOCKED ? "blocked" : "muted"}</span>
                <RegardButtons account={account} />
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
