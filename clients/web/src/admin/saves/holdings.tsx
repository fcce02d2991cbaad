import { signed } from "../../words";
import type { SaveDetail } from "../api/saves";
import { numberText } from "../format";
import { Card } from "../ui/card";
import { type Column, Table } from "../ui/table";
import { Flags } from "./flags";

type Columns<List extends "roster" | "inventory" | "nations"> = Column<SaveDetail[List][number]>[];

const ROSTER: Columns<"roster"> = [
  ["Officer", (officer) => officer.officer_id],
  ["Class", (officer) => officer.class_id],
  ["Level", (officer) => officer.level, "number"],
  ["Experience", (officer) => officer.exp, "number"],
  ["Weapon", (officer) => officer.weapon],
  ["Armor", (officer) => officer.armor],
  ["Accessory", (officer) => officer.accessory],
];

const INVENTORY: Columns<"inventory"> = [
  ["Item", ({ item_id, enhancement }) => `${item_id} ${enhancement ? signed(enhancement) : ""}`],
  ["Count", (item) => item.count, "number"],
  ["Wear", (item) => item.wear, "number"],
];

const NATIONS: Columns<"nations"> = [
  ["Nation", (nation) => nation.name],
  ["Id", (nation) => nation.id, "number"],
  ["Level", (nation) => nation.level, "number"],
  ["Cities", (nation) => nation.cities, "number"],
  ["Gold", (nation) => numberText(nation.gold), "number"],
  ["Rice", (nation) => numberText(nation.rice), "number"],
];

export function HoldingsTab({ save, roster, inventory, flags, nations }: SaveDetail) {
  const hasParty = save.kind === "save";
  return (
    <>
      {hasParty && (
        <Card title="Roster">
          <Table
            rows={roster}
            columns={ROSTER}
            empty="Officers are listed once they have fought."
          />
        </Card>
      )}
      {nations.length > 0 && (
        <Card title="Nations">
          <Table rows={nations} columns={NATIONS} empty="" />
        </Card>
      )}
      <div class="halves">
        {hasParty && (
          <Card title="Inventory">
            <Table rows={inventory} columns={INVENTORY} empty="The baggage is empty." />
          </Card>
        )}
        <Flags saveId={save.id} flags={flags} />
      </div>
    </>
  );
}
