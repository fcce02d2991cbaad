import { listSaves, type Save } from "../api/saves";
import { monthText } from "../format";
import { type Filter, savePath } from "../paths";
import { Card } from "../ui/card";
import { Opener } from "../ui/dialog";
import { Field } from "../ui/field";
import { Listing } from "../ui/listing";
import { Search } from "../ui/search";
import { type Column, NameLink } from "../ui/table";
import { ImportSave } from "./import-save";
import { SaveTags } from "./save-head";

const COLUMNS: Column<Save>[] = [
  [
    "Save",
    (save) => (
      <>
        <NameLink href={savePath(save.id)} name={save.name} /> <SaveTags save={save} />
      </>
    ),
  ],
  ["Players", (save) => save.players],
  ["Campaign or world", (save) => save.campaign_id ?? save.world_id, "code"],
  ["Next scenario", (save) => save.scenario_id, "code"],
  ["Game date", monthText, "brief"],
  ["Changed (UTC)", (save) => save.updated_at, "brief"],
];

export function SavesPage({ filter }: { filter: Filter }) {
  const importer = (
    <Opener title="Import a save" body={<ImportSave />}>
      Import a save
    </Opener>
  );
  return (
    <Card title="Saves and conquests" tools={importer}>
      <Search screen="saves" filter={filter}>
        <Field label="Player" name="player" placeholder="Name or id" />
        <Field label="Save name" name="name" />
        <Field label="Campaign or world" name="campaign" placeholder="Its id" />
        <Field label="Next scenario" name="scenario" placeholder="Its id" />
        <Field label="Flag" name="flag" placeholder="name or name=value" />
        <Field label="Game date from" name="from" placeholder="190 or 190-04" />
        <Field label="Game date to" name="to" placeholder="200 or 200-10" />
        <Field label="Changed since" name="since" type="date" />
        <Field label="Changed until" name="until" type="date" />
      </Search>
      <Listing list={listSaves} filter={filter} columns={COLUMNS} empty="No save was found." />
    </Card>
  );
}
