import { Store } from "../../store";

// Servers under different paths of one host have different tokens.
const KEY = `guandu:${new URL(".", location.href).pathname}:admin-token`;

/** Where the browser refuses storage, the token lasts until the page is reloaded. */
function inTabStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** `farewell` is why the server stopped taking the last token. */
export const session = new Store<{ token: string; farewell?: string }>({
  token: inTabStorage((storage) => storage.getItem(KEY)) ?? "",
});

export function signIn(token: string): void {
  inTabStorage((storage) => storage.setItem(KEY, token));
  session.update({ token, farewell: undefined });
}

export function signOut(farewell?: string): void {
  inTabStorage((storage) => storage.removeItem(KEY));
  session.update({ token: "", farewell });
}
