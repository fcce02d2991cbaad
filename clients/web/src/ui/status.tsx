import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Landscape } from "../art/landscape";
import type { Link } from "../net/connection";
import { traffic } from "../net/traffic";
import { homePath } from "../routes";
import { type Store, useStore } from "../store";
import { useArrival } from "./arrival";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Guandu` : "Guandu";
  }, [title]);
}

/** A page that holds one card. */
export function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main ref={useArrival(title)} class="notice" tabIndex={-1}>
      <Landscape />
      <section class="paper stack">
        <h1>{title}</h1>
        {children}
      </section>
    </main>
  );
}

export function DeadEnd({ title, reason }: { title: string; reason: string }) {
  useTitle(title);
  return (
    <Notice title={title}>
      <p role="alert">{reason}</p>
      <a class="button" href={homePath}>
        Back to the start
      </a>
    </Notice>
  );
}

export function Splash({ text }: { text: string }) {
  return (
    <main class="loading">
      <img src="icon.svg" alt="" width="56" height="56" />
      <p role="status">{text}</p>
    </main>
  );
}

/** Stands in for a screen whose socket has not brought it yet, or never will. */
export function Loading({ link }: { link: Store<Link> }) {
  const { status, refusal, setback } = useStore(link);
  if (refusal) return <DeadEnd title="This game cannot be opened" reason={refusal.message} />;
  if (status !== "reconnecting") return <Splash text="Loading…" />;
  return <Splash text={`${setback?.message ?? "The server is not answering."} Still trying…`} />;
}

export function Reconnecting({ link }: { link: Store<Link> }) {
  const { status, setback, stalled } = useStore(link);
  const { unanswered } = useStore(traffic);
  if (status !== "reconnecting" && !stalled) return null;
  return (
    <p class="reconnecting" role="status">
      {stalled
        ? "Waiting for the server…"
        : `${setback?.message ?? "Connection lost."} Reconnecting…`}
      {unanswered > 0 && " Your order is kept."}
    </p>
  );
}

export function HomeLink() {
  return (
    <a class="home-link" href={homePath} title="Your games">
      <img src="icon.svg" alt="Home" width="36" height="36" />
    </a>
  );
}
