import type { City, Gauge, WorldOfficer } from "../gen/guandu/v1/world_pb";
import { play } from "../sound/sound";
import { Icon, type IconName } from "../ui/icon";
import { attempt, toast } from "../ui/toasts";
import type { Court } from "./court";
import { cancel, give, giveAll, isQueued, type OrderKind, orderFor } from "./orders";
import { percentFull, WORKS } from "./parts";

interface QuickOrder {
  name: string;
  icon: IconName;
  kindFor(officer: WorldOfficer): OrderKind;
  /** What the order would fill. */
  gaugeOf(officer: WorldOfficer, city: City | undefined): Gauge | undefined;
}

export const QUICK_ORDERS: QuickOrder[] = [
  ...WORKS.map(({ work, key, name, icon }) => ({
    name,
    icon,
    kindFor: (): OrderKind => ({ case: "develop", value: { work } }),
    gaugeOf: (_: WorldOfficer, city: City | undefined) => city?.[key],
  })),
  {
    name: "Recruit",
    icon: "banner",
    kindFor: ({ crew }) => ({ case: "recruit", value: { crew: crew?.max } }),
    gaugeOf: ({ crew }) => crew,
  },
];

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -QUICK_ORDERS.length,
  ArrowDown: QUICK_ORDERS.length,
};

/** The arrow keys move through all the strips on the page as through one grid. */
function roam(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step || event.altKey) return;
  const buttons = [...document.querySelectorAll<HTMLElement>(".quick-orders button")];
  buttons[buttons.indexOf(event.target as HTMLElement) + step]?.focus();
  event.preventDefault();
}

interface StripProps {
  label: string;
  pressed?(order: QuickOrder): boolean;
  full?(order: QuickOrder): number;
  press(order: QuickOrder): void;
}

function Strip({ label, pressed, full, press }: StripProps) {
  return (
    <div class="quick-orders" role="toolbar" aria-label={label} onKeyDown={roam}>
      {QUICK_ORDERS.map((order, index) => (
        <button
          key={order.name}
          type="button"
          tabIndex={index === 0 ? 0 : -1}
          title={full ? `${order.name} (${full(order)}% full)` : `${label}: ${order.name}`}
          style={full && { "--full": `${full(order)}%` }}
          aria-label={order.name}
          aria-pressed={pressed?.(order)}
          onClick={() => {
            play("click");
            press(order);
          }}
        >
          <Icon name={order.icon} />
        </button>
      ))}
    </div>
  );
}

export function QuickOrders({ court, officer }: { court: Court; officer: WorldOfficer }) {
  const orderOf = ({ kindFor }: QuickOrder) => orderFor(officer.id, kindFor(officer));
  const recruiting = court.orders.get(officer.id)?.order?.kind.case === "recruit";
  const pressed = (quick: QuickOrder) =>
    orderOf(quick).kind.case === "recruit" ? recruiting : isQueued(court, orderOf(quick));
  const press = (quick: QuickOrder) =>
    attempt(pressed(quick) ? cancel(court, officer.id) : give(court, orderOf(quick)));
  const city = court.realm.places.get(officer.cityId)?.city;
  const full = ({ gaugeOf }: QuickOrder) => percentFull(gaugeOf(officer, city));
  return <Strip label={officer.name} pressed={pressed} full={full} press={press} />;
}

/** Gives one order to all of the officers who have none. */
export function QuickOrdersForAll({
  court,
  label,
  officers,
}: {
  court: Court;
  label: string;
  officers: WorldOfficer[];
}) {
  const idle = officers.filter(({ id }) => !court.orders.has(id));
  const press = ({ kindFor }: QuickOrder) =>
    idle.length === 0
      ? toast("Everybody here has an order already.")
      : giveAll(
          court,
          idle.map((officer) => orderFor(officer.id, kindFor(officer))),
        );
  return <Strip label={label} press={press} />;
}
