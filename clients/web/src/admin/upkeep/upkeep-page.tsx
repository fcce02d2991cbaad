import { useState } from "preact/hooks";
import { Action } from "../../ui/action";
import { Form } from "../../ui/form";
import { Unanswered } from "../../ui/states";
import { toast } from "../../ui/toasts";
import { counted, listText } from "../../words";
import {
  type Backup,
  createBackup,
  listBackups,
  prune,
  type Reloaded,
  reloadContent,
  type Status,
  showStatus,
} from "../api/server";
import { bytesText, utcText } from "../format";
import { Card, Facts, Warnings } from "../ui/card";
import { Guarded } from "../ui/guarded";
import { LongTable } from "../ui/listing";
import { useReading } from "../ui/reading";
import type { Column } from "../ui/table";

function Content({ status }: { status?: Status }) {
  const [reloaded, setReloaded] = useState<Reloaded>();
  const run = async () => {
    setReloaded(undefined);
    setReloaded(await reloadContent());
  };
  return (
    <Card title="Content">
      <p>Reads the content pack again. One with errors changes nothing.</p>
      <Facts facts={[["In use", status?.content_hash ?? null]]} />
      {reloaded && (
        <p role="status">{reloaded.changed ? "The new pack is in use." : "It has not changed."}</p>
      )}
      <Warnings warnings={reloaded?.warnings ?? []} />
      <Form label="Reload content" action="Reload content" run={run} />
    </Card>
  );
}

const PRUNE = {
  title: "Prune now?",
  detail: "Old finished battles and abandoned guests are deleted for good.",
  action: "Prune",
};

function Pruning() {
  const [pruned, setPruned] = useState("");
  const run = async () => {
    const { battles, guests, tokens, packs } = await prune();
    const counts = Object.entries({ battle: battles, guest: guests, token: tokens, pack: packs });
    const phrases = counts.map(([noun, count]) => counted(count, noun));
    setPruned(`Deleted ${listText(phrases, "and")}.`);
  };
  return (
    <Card title="Pruning">
      <p>Deletes old battles, abandoned guests, expired tokens and packs that no game uses.</p>
      {pruned && <p role="status">{pruned}</p>}
      <div class="row end">
        <Guarded question={PRUNE} run={run}>
          Prune now
        </Guarded>
      </div>
    </Card>
  );
}

const fileName = ({ file }: Backup) => file.slice(file.lastIndexOf("/") + 1);

const BACKUPS: Column<Backup>[] = [
  ["File", fileName, "code"],
  ["Size", ({ bytes }) => bytesText(bytes), "number"],
  ["Made (UTC)", ({ unix_ms }) => utcText(unix_ms)],
];

function FileBackups() {
  const reading = useReading(listBackups);
  const run = async () => toast(`Backed up to ${fileName(await createBackup())}.`);
  const tools = (
    <Action class="primary" run={run}>
      Back up now
    </Action>
  );
  return (
    <Card title="Backups" tools={tools}>
      <Unanswered {...reading} />
      {reading.answer && (
        <>
          <p class="muted">
            In <code>{reading.answer.folder}</code> on the server. To restore one, stop the server
            and run <code>guandu admin restore BACKUP --db FILE</code>.
          </p>
          <LongTable rows={reading.answer.backups} columns={BACKUPS} empty="There is none yet." />
        </>
      )}
    </Card>
  );
}

export function UpkeepPage() {
  const reading = useReading(showStatus);
  const status = reading.answer;
  return (
    <>
      {status && !status.node ? (
        <FileBackups />
      ) : (
        <Card title="Backups">
          <Unanswered {...reading} />
          {status && (
            <p>
              The games are in PostgreSQL. Back them up with <code>pg_dump</code>, while the nodes
              run.
            </p>
          )}
        </Card>
      )}
      <div class="halves">
        <Content status={status} />
        <Pruning />
      </div>
    </>
  );
}
