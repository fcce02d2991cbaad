import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Landscape } from "../art/landscape";
import type { Link } from "../net/connection";
import { homePath } from "../routes";
import { type Store, useStore } from "../store";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Guandu` : "Guandu";
  }, [title]);
}

/** A page that holds one card. */
export function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="notice">
      <Landscape />
      <section class="paper stack">
        <h1>{title}</h1>
        {children}
      </section>
    </main>
  );
}

export function DeadEnd({ title, reason }: { title: string; reason: string }) {
  return (
    <Notice title={title}>
      <p role="alert">{reason}</p>
      <a class="button" href={homePath}>
        Back to the start
      </a>
    </Notice>
  );
}

/** Stands in for a screen whose socket has not brought it yet, or never will. */
export function Loading({ link }: { link: Store<Link> }) {
  const { status, refusal, setback } = useStore(link);
  if (refusal) return <DeadEnd title="This game cannot be opened" reason={refusal.message} />;
  return (
    <main class="loading">
      <img src="icon.svg" alt="" width="56" height="56" />
      <p role="status">
        {status === "reconnecting"
          ? `${setback?.message ?? "The server is not answering."} Still trying…`
          : "Loading…"}
      </p>
    </main>
  );
}

export function Reconnecting({ link }: { link: Store<Link> }) {
  const { status, setback } = useStore(link);
  if (status !== "reconnecting") return null;
  return (
    <p class="reconnecting" role="status">
      {setback?.message ?? "Connection lost."} Reconnecting…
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
