import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { checkForUpgrade, takeUpgrade } from "../install/upgrade";
import { traffic } from "../net/traffic";
import { homePath, route } from "../routes";
import { useStore } from "../store";
import { Problem } from "./form";
import { Notice } from "./status";

/** Offers a reload. If the server has been upgraded, that is the likely cause, and it just reloads. */
export function Remedy({ problem }: { problem: string }) {
  const { returns, unanswered } = useStore(traffic);
  useEffect(() => {
    checkForUpgrade().then(takeUpgrade);
  }, [returns, unanswered]);
  return (
    <div class="stack">
      <Problem text={`${problem} Your game is safe on the server.`} />
      <div class="row even">
        <button type="button" class="primary" onClick={() => location.reload()}>
          Try again
        </button>
        <a class="button" href={homePath}>
          Back to the start
        </a>
      </div>
    </div>
  );
}

/** A screen that throws is replaced by a way out, rather than left frozen. */
export function SafetyNet({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary((thrown) => reportError(thrown));
  useEffect(() => (error ? route.subscribe(reset) : undefined), [error]);
  if (!error) return <>{children}</>;
  return (
    <Notice title="Something went wrong">
      <Remedy problem="This screen could not be drawn." />
    </Notice>
  );
}
