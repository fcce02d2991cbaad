import { useState } from "preact/hooks";
import type { Bet, Ticket } from "../gen/guandu/v1/world_pb";
import { Choice } from "../ui/choice";
import { Empty } from "../ui/states";
import { dateText, dotted, listText } from "../words";
import { Seal } from "../world/seal";
import type { Court } from "./court";
import { OrderButton } from "./offer";
import { Amount } from "./order-forms";
import { orderFor, useOffer } from "./orders";
import { figure, OfficerLink } from "./parts";

const FIRST_STAKE = 100;

const staked = (tickets: Ticket[]) => tickets.reduce((sum, { stake }) => sum + stake, 0);

interface BetProps {
  court: Court;
  bet: Bet;
  /** The officer whom the player came here with, if any. */
  item: number;
}

function Wager({ court, bet, item, nationIds }: BetProps & { nationIds: number[] }) {
  const idle = court.staff.find(({ id }) => !court.orders.has(id)) ?? court.staff[0];
  const [officerId, setOfficerId] = useState(item || (idle?.id ?? 0));
  const [chosen, choose] = useState(FIRST_STAKE);
  const orderOf = (stake: number) =>
    orderFor(officerId, { case: "bet", value: { betId: bet.id, nationIds, stake } });
  const most = useOffer(court, orderOf(1)).offer?.most ?? 0;
  const stake = Math.max(1, Math.min(chosen, most));
  return (
    <>
      <Choice
        label="Placed by, as the month's order"
        value={officerId}
        options={court.staff.map(({ id, name }) => [id, name])}
        choose={setOfficerId}
      />
      {most > 0 && <Amount label="Stake" value={stake} least={1} most={most} change={choose} />}
      <OrderButton court={court} order={orderOf(stake)} />
    </>
  );
}

function BetCard(props: BetProps) {
  const { court, bet } = props;
  const [picked, setPicked] = useState<number[]>([]);
  const betting = bet.open && court.commanding;
  const toggle = (id: number) =>
    setPicked(
      picked.includes(id)
        ? picked.filter((other) => other !== id)
        : [...picked, id].slice(-bet.picks),
    );
  const title =
    bet.picks === 1 ? "The last nation standing" : `The last ${bet.picks} nations standing`;
  const own = bet.tickets.filter(({ officerId }) => court.staff.some(({ id }) => id === officerId));
  const nameOf = (id: number) => bet.candidates.find(({ nationId }) => nationId === id)?.name ?? "";
  return (
    <section class="stack tight" aria-label={title}>
      <h3>{title}</h3>
      <p class="muted">
        {dotted(
          bet.finished
            ? "Settled"
            : bet.open
              ? `Closes in ${dateText(bet.closes).toLowerCase()}`
              : "Closed",
          `${figure(staked(bet.tickets))} gold staked`,
          bet.bonus > 0 && `${figure(bet.bonus)} bonus`,
        )}
      </p>
      <div class="offers">
        {bet.candidates.map(({ nationId, name, alive }) => (
          <button
            key={nationId}
            type="button"
            class="offer"
            disabled={!betting || !alive}
            aria-pressed={picked.includes(nationId)}
            onClick={() => toggle(nationId)}
          >
            <strong class="nation-link">
              <Seal realm={court.realm} nationId={nationId} /> {name}
            </strong>{" "}
            <span>
              {dotted(
                alive ? bet.finished && "won" : "fallen",
                `${figure(staked(bet.tickets.filter(({ nationIds }) => nationIds.includes(nationId))))} staked`,
              )}
            </span>
          </button>
        ))}
      </div>
      {betting &&
        (picked.length < bet.picks ? (
          <p class="muted">Pick {bet.picks - picked.length} more to place a bet.</p>
        ) : (
          <Wager {...props} nationIds={picked.toSorted((a, b) => a - b)} />
        ))}
      {own.map((ticket) => (
        <p key={ticket}>
          <OfficerLink court={court} id={ticket.officerId} /> staked {figure(ticket.stake)} on{" "}
          {listText(ticket.nationIds.map(nameOf), "and")}
          {bet.finished && `, and was paid ${figure(ticket.payout)}`}.
        </p>
      ))}
    </section>
  );
}

export function Bets({ court, item }: { court: Court; item: number }) {
  const bets = [...(court.view.bets?.bets ?? [])].reverse();
  return (
    <>
      <h2>Bets</h2>
      {bets.length === 0 && (
        <Empty icon="coin">
          No book is open. The chronicle will say when there is one on who will last.
        </Empty>
      )}
      {bets.map((bet) => (
        <BetCard key={bet.id} court={court} bet={bet} item={item} />
      ))}
    </>
  );
}
