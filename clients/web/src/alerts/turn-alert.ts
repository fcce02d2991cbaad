import { useEffect, useRef } from "preact/hooks";
import { useTitle } from "../ui/status";
import { notify, withdrawNotification } from "./notifications";
import { useWaitForOthers } from "./offer";

/** Marks the tab's icon, and the installed app's, while games wait for the player. */
export function useBadge(games: number): void {
  useEffect(() => {
    if (games === 0) return;
    const show = (count: number) => {
      const icon = document.querySelector("link[rel=icon]");
      icon?.setAttribute("href", count > 0 ? "icon-turn.svg" : "icon.svg");
      navigator.setAppBadge?.(count).catch(() => {});
    };
    show(games);
    return () => show(0);
  }, [games]);
}

interface Turn {
  /** The game's. */
  name: string;
  /** What is wanted of the player, such as "Your move"; false while nothing is. */
  call: string | false;
  /** Tells one call from the next when there is no pause between them. */
  occasion?: string | number;
  /** The player is waiting for other people, and may like to be told when that is over. */
  waiting?: boolean;
}

/** Titles a room's tab, and calls back a player who has looked away. */
export function useTurnAlert({ name, call, occasion, waiting = false }: Turn): void {
  useTitle(call ? `${call} · ${name}` : name);
  useBadge(call ? 1 : 0);
  useWaitForOthers(waiting);
  const arriving = useRef(true);
  useEffect(() => {
    const news = !arriving.current;
    arriving.current = false;
    if (!call) return;
    // The room's address, less its tab.
    const path = location.hash.split("/", 3).join("/");
    const withdraw = () => withdrawNotification(path);
    if (news) notify(call, name, path);
    else withdraw();
    addEventListener("focus", withdraw);
    return () => {
      removeEventListener("focus", withdraw);
      withdraw();
    };
  }, [call, occasion]);
}
