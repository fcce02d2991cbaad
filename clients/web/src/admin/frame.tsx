import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { Landscape } from "../art/landscape";
import { route } from "../routes";
import { useStore } from "../store";
import { useArrival } from "../ui/arrival";
import { Problem } from "../ui/form";
import { Icon } from "../ui/icon";
import { useTitle } from "../ui/status";
import { dotted } from "../words";
import { signOut } from "./api/session";
import { Card } from "./ui/card";

const TABS = [
  ["", "Overview", "waves"],
  ["saves", "Saves", "book"],
  ["sql", "SQL", "brush"],
  ["live", "Live", "swords"],
  ["accounts", "Accounts", "person"],
  ["reports", "Reports", "banner"],
  ["upkeep", "Upkeep", "wall"],
  ["audit", "Audit log", "scroll"],
] as const;

function SafetyNet({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary((thrown) => reportError(thrown));
  useEffect(() => (error ? route.subscribe(reset) : undefined), [error]);
  if (!error) return <>{children}</>;
  return (
    <Card title="Something went wrong">
      <Problem text="This page could not be drawn. If the server has been upgraded, reload it." />
    </Card>
  );
}

export function Frame({ children }: { children: ComponentChildren }) {
  const { screen } = useStore(route);
  const open = TABS.find(([name]) => name === (screen === "save" ? "saves" : screen))?.[1];
  useTitle(dotted(open ?? false, "Admin"));
  return (
    <>
      <Landscape />
      <header class="hall-bar">
        <h1 class="row">
          <img src="../icon.svg" alt="" width="32" height="32" />
          Guandu <small>admin</small>
        </h1>
        <nav class="tabs" aria-label="Console">
          {TABS.map(([name, label, icon]) => (
            <a key={name} href={`#/${name}`} aria-current={label === open && "page"}>
              <Icon name={icon} />
              {label}
            </a>
          ))}
        </nav>
        <button type="button" class="small sign-out" onClick={() => signOut()}>
          Sign out
        </button>
      </header>
      <main ref={useArrival(screen)} class="home" tabIndex={-1} aria-label={open}>
        <SafetyNet>{children}</SafetyNet>
      </main>
    </>
  );
}
