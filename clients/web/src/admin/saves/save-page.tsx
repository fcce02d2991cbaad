import type { ComponentType } from "preact";
import { Unanswered } from "../../ui/states";
import { type SaveDetail, showSave } from "../api/saves";
import { DryRunTab } from "../events/dry-run";
import { FiringsTab } from "../events/firings";
import { RowsTab } from "../events/rows";
import { savePath } from "../paths";
import { Card } from "../ui/card";
import { useReading } from "../ui/reading";
import { CheckpointsTab } from "./checkpoints";
import { HoldingsTab } from "./holdings";
import { BattlesTab, HistoryTab } from "./records";
import { SaveHead } from "./save-head";

const TABS: [name: string, label: string, Tab: ComponentType<SaveDetail>][] = [
  ["", "State", HoldingsTab],
  ["events", "Event rows", RowsTab],
  ["dry-run", "Dry run", DryRunTab],
  ["firings", "Firings", FiringsTab],
  ["history", "History", HistoryTab],
  ["battles", "Battles", BattlesTab],
  ["checkpoints", "Checkpoints", CheckpointsTab],
];

export function SavePage({ id, tab }: { id: string; tab: string }) {
  const reading = useReading(() => showSave(id), tab);
  const detail = reading.answer;
  if (!detail) {
    return (
      <Card title="Save">
        <Unanswered {...reading} />
      </Card>
    );
  }
  const Tab = TABS.find(([name]) => name === tab)?.[2] ?? HoldingsTab;
  return (
    <>
      <SaveHead {...detail} />
      <div>
        <nav class="tabs" aria-label="Save">
          {TABS.map(([name, label, content]) => (
            <a key={name} href={savePath(id, name)} aria-current={content === Tab && "page"}>
              {label}
            </a>
          ))}
        </nav>
        <div class="stack">
          <Tab {...detail} />
        </div>
      </div>
    </>
  );
}
