import { type Account, type Seat, Team } from "../gen/guandu/v1/common_pb";

/** The name says that this is a guest, as those do that the server makes up. */
export const isUnnamed = ({ name }: Account) => name.startsWith("Guest ");

/** Anybody can take any name as a guest, so a guest's is marked. No account is the computer. */
export function Name({ account }: { account: Account | undefined }) {
  return (
    <span class="person">
      <bdi class="name" title={account?.name}>
        {account?.name ?? "Computer"}
      </bdi>
      {account && !account.registered && !isUnnamed(account) && (
        <>
          {" "}
          <small title="Guests' names are not unique.">guest</small>
        </>
      )}
    </span>
  );
}

export function SideMark({ team }: { team: Team }) {
  return <span class={team === Team.ENEMY ? "side enemy" : "side player"} />;
}

/** The people of a game, each with the mark of their side. */
export function People({ seats }: { seats: Seat[] }) {
  return (
    <span class="people">
      {seats.map(({ number, team, account }) => (
        <span key={number}>
          <SideMark team={team} /> <Name account={account} />{" "}
        </span>
      ))}
    </span>
  );
}
