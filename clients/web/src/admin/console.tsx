import { route } from "../routes";
import { useStore } from "../store";
import { Confirmation } from "../ui/confirm";
import { Toasts } from "../ui/toasts";
import { session } from "./api/session";
import { Frame } from "./frame";
import { LivePage } from "./live/live-page";
import { OverviewPage } from "./overview/overview-page";
import { filterOf } from "./paths";
import { AccountsPage } from "./people/accounts-page";
import { ReportsPage } from "./people/reports-page";
import { SavePage } from "./saves/save-page";
import { SavesPage } from "./saves/saves-page";
import { SignIn } from "./sign-in";
import { SqlPage } from "./sql/sql-page";
import { Card } from "./ui/card";
import { Dialogs } from "./ui/dialog";
import { AuditPage } from "./upkeep/audit-page";
import { UpkeepPage } from "./upkeep/upkeep-page";

function Page() {
  const { screen, id, tab } = useStore(route);
  if (screen === "") return <OverviewPage />;
  if (screen === "saves") return <SavesPage filter={filterOf(id)} />;
  if (screen === "save" && id) return <SavePage key={id} id={id} tab={tab} />;
  if (screen === "sql") return <SqlPage />;
  if (screen === "live") return <LivePage />;
  if (screen === "accounts") return <AccountsPage filter={filterOf(id)} />;
  if (screen === "reports") return <ReportsPage />;
  if (screen === "upkeep") return <UpkeepPage />;
  if (screen === "audit") return <AuditPage filter={filterOf(id)} />;
  return <Card title="There is no such page">The address may have been cut short.</Card>;
}

export function Console() {
  if (!useStore(session).token) return <SignIn />;
  return (
    <>
      <Frame>
        <Page />
      </Frame>
      <Dialogs />
      <Confirmation />
      <Toasts />
    </>
  );
}
