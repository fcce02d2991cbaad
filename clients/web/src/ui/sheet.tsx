import type { Sheet } from "../gen/guandu/v1/common_pb";
import { rangeText } from "../words";

interface MeterProps {
  kind: "HP" | "MP" | "EXP";
  value: number;
  max: number;
}

function Meter({ kind, value, max }: MeterProps) {
  return (
    <div class={`meter ${kind.toLowerCase()}`}>
      <span>{kind}</span>
      <span class="track">
        <span style={{ width: `${max > 0 ? Math.min(100, (100 * value) / max) : 0}%` }} />
      </span>
      <span>
        {value}/{max}
      </span>
    </div>
  );
}

/** Without `hp` and `mp`, shows someone at full strength. */
export function SheetStats({ sheet, hp, mp }: { sheet: Sheet; hp?: number; mp?: number }) {
  const { stats } = sheet;
  if (!stats) return null;
  const figures = [
    ["Attack", stats.attack],
    ["Defense", stats.defense],
    ["Move", sheet.move],
    ["Intellect", stats.intellect],
    ["Agility", stats.agility],
    ["Range", rangeText(sheet.range)],
  ];
  return (
    <>
      <div>
        <Meter kind="HP" value={hp ?? stats.hp} max={stats.hp} />
        {stats.mp > 0 && <Meter kind="MP" value={mp ?? stats.mp} max={stats.mp} />}
        <Meter kind="EXP" value={sheet.exp} max={sheet.expPerLevel} />
      </div>
      <dl class="stats">
        {figures.map(([label, figure]) => (
          <div key={label} data-stat={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
