import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** Controls beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, tools, children }: Props) {
  return (
    <section class="paper stack" aria-label={title}>
      <header class="row wrap card-head">
        <h2>{title}</h2>
        {tools && <div class="row wrap">{tools}</div>}
      </header>
      {children}
    </section>
  );
}

/** Leaves out those without a value. */
export function Facts({ facts, large }: { facts: [string, ComponentChildren][]; large?: boolean }) {
  return (
    <dl class={large ? "figures" : "figures facts"}>
      {facts
        .filter(([, value]) => value !== null && value !== false && value !== "")
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Warnings({ warnings }: { warnings: string[] }) {
  if (warnings.length === 0) return null;
  return (
    <ul class="warning mild" aria-label="Warnings">
      {warnings.map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
    </ul>
  );
}
