import { RoomKind } from "./gen/guandu/v1/lobby_pb";
import { Store } from "./store";

// Routes live in the hash and every address is relative, so any base path can serve the page.
export const homePath = "#/";
export const savePath = (id: string, tab = "") => `#/save/${id}${tab && `/${tab}`}`;
export const conquestPath = (id: string, tab = "", item?: string | number) =>
  `#/conquest/${[id, tab, item].filter(Boolean).join("/")}`;
export const battlePath = (id: string) => `#/battle/${id}`;
export const replayPath = (id: string) => `#/replay/${id}`;
export const profilePath = (accountId = "") => `#/profile/${accountId}`;
export const leaderboardPath = "#/leaderboard";
export const watchPath = "#/watch";
export const accountPath = "#/account";
export const editorPath = "#/editor";
export const signInPath = "#/sign-in";
export function roomPath({ kind, roomId }: { kind: RoomKind; roomId: string }): string {
  if (kind === RoomKind.CONQUEST) return conquestPath(roomId);
  return kind === RoomKind.SAVE ? savePath(roomId) : battlePath(roomId);
}
export const invitationLink = (code: string) => new URL(`#/join/${code}`, location.href).href;

function currentRoute() {
  const [, screen = "", id = "", tab = "", item = ""] = location.hash.split("/");
  return { screen, id, tab, item };
}

export const route = new Store(currentRoute());

// A page that is new to the history opens at its top. The browser scrolls one that is returned to.
history.replaceState("visited", "");
addEventListener("hashchange", () => {
  if (!history.state) scrollTo(0, 0);
  history.replaceState("visited", "");
  route.update(currentRoute());
});

export function go(path: string): void {
  location.hash = path;
  route.update(currentRoute());
}

/** Like `go`, but the back button skips the address that is left. */
export function redirect(path: string): void {
  amendAddress(path);
  route.update(currentRoute());
}

/** Notes where a screen has got to, for a reload or a link, without telling the screen. */
export function amendAddress(path: string): void {
  history.replaceState(history.state, "", path);
}
