// Small pieces that the panels share.
import type { ComponentChildren } from "preact";
import { type Gauge, Work, type WorldOfficer } from "../gen/guandu/v1/world_pb";
import { conquestPath } from "../routes";
import { cityName } from "../world/realm";
import { Seal } from "../world/seal";
import type { Court } from "./court";

export const WORKS = [
  { work: Work.AGRICULTURE, key: "agriculture", name: "Agriculture", icon: "grain" },
  { work: Work.COMMERCE, key: "commerce", name: "Commerce", icon: "coin" },
  { work: Work.SECURITY, key: "security", name: "Security", icon: "lock" },
  { work: Work.DEFENSE, key: "defense", name: "Defense", icon: "shield" },
  { work: Work.WALL, key: "wall", name: "Wall", icon: "wall" },
] as const;

const grouping = new Intl.NumberFormat("en");
export const figure = (amount: number | undefined) => grouping.format(amount ?? 0);

interface LinkProps {
  court: Court;
  id: number;
}

export function CityLink({ court, id }: LinkProps) {
  return (
    <a class="link" href={conquestPath(court.room.id, "city", id)}>
      {cityName(court.realm, id)}
    </a>
  );
}

export function OfficerLink({ court, id }: LinkProps) {
  const officer = court.officers.get(id);
  if (!officer) return <span>A late officer</span>;
  return (
    <a class="link" href={conquestPath(court.room.id, "officer", id)}>
      {officer.name}
    </a>
  );
}

/** `otherwise` stands for no nation, or for one that is gone. */
export function NationLink({ court, id, otherwise }: LinkProps & { otherwise: string }) {
  const nation = court.realm.nations.get(id);
  if (!nation) return <span>{otherwise}</span>;
  return (
    <a class="nation-link" href={conquestPath(court.room.id, "nation", id)}>
      <Seal realm={court.realm} nationId={id} />
      <span class="link">{nation.name}</span>
    </a>
  );
}

export const percentFull = ({ value = 0, max = 0 }: Partial<Gauge> = {}) =>
  Math.min(100, Math.floor((100 * value) / Math.max(1, max)));

export function GaugeBar({ name, gauge }: { name: string; gauge: Gauge | undefined }) {
  const { value = 0, max = 0 } = gauge ?? {};
  return (
    <div class="gauge">
      <span>{name}</span>
      <span class="track">
        <span style={{ width: `${percentFull(gauge)}%` }} />
      </span>
      <span>
        {figure(value)} <small>/ {figure(max)}</small>
      </span>
    </div>
  );
}

/** A fact that is `false` is left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }) {
  return (
    <dl class="ledger">
      {Object.entries(facts).map(
        ([name, fact]) =>
          fact !== false && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{fact}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack tight" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function OfficerTable({ court, officers }: { court: Court; officers: WorldOfficer[] }) {
  if (officers.length === 0) return <p class="muted">Nobody.</p>;
  return (
    <table class="roll">
      <thead>
        <tr>
          <th>Name</th>
          {Object.entries({ Leadership: "Lead", Strength: "Str", Intellect: "Int" }).map(
            ([stat, short]) => (
              <th key={stat}>
                <abbr title={stat}>{short}</abbr>
              </th>
            ),
          )}
          <th>Soldiers</th>
        </tr>
      </thead>
      <tbody>
        {officers.map(({ id, leadership, strength, intellect, crew }) => (
          <tr key={id}>
            <td>
              <OfficerLink court={court} id={id} />
            </td>
            <td>{leadership}</td>
            <td>{strength}</td>
            <td>{intellect}</td>
            <td>{figure(crew?.value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Gone({ court, text }: { court: Court; text: string }) {
  return (
    <p class="empty">
      {text}{" "}
      <a class="link" href={conquestPath(court.room.id, "nation")}>
        See the nations
      </a>
    </p>
  );
}
