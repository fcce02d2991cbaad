import { RoomKind } from "./gen/guandu/v1/lobby_pb";
import { Store } from "./store";

// Routes live in the hash and every address is relative, so any base path can serve the page.
export const homePath = "#/";
export const savePath = (id: string, tab = "") => `#/save/${id}${tab && `/${tab}`}`;
export const battlePath = (id: string) => `#/battle/${id}`;
export const replayPath = (id: string) => `#/replay/${id}`;
export const profilePath = (accountId = "") => `#/profile/${accountId}`;
export const leaderboardPath = "#/leaderboard";
export const accountPath = "#/account";
export const signInPath = "#/sign-in";
export const roomPath = (room: { kind: RoomKind; roomId: string }) =>
  room.kind === RoomKind.SAVE ? savePath(room.roomId) : battlePath(room.roomId);
export const invitationLink = (code: string) => new URL(`#/join/${code}`, location.href).href;

function currentRoute() {
  const [, screen = "", id = "", tab = ""] = location.hash.split("/");
  return { screen, id, tab };
}

export const route = new Store(currentRoute());
addEventListener("hashchange", () => route.update(currentRoute()));

export function go(path: string): void {
  location.hash = path;
}

/** Like `go`, but the back button skips the address that is left. */
export function redirect(path: string): void {
  location.replace(path);
  route.update(currentRoute());
}
