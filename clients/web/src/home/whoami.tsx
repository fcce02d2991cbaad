import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { signInPath } from "../routes";
import { useSession } from "../session";
import { Icon } from "../ui/icon";
import { Name } from "../ui/name";
import { Rename } from "../ui/rename";

/** The player's name. A guest changes it here; others do so under Account. */
export function Whoami() {
  const { lobby, account } = useSession();
  const [renaming, setRenaming] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const field = box.current?.querySelector("input");
    field?.focus();
    field?.select();
  }, [renaming]);
  const close = () => {
    setRenaming(false);
    opener.current?.focus();
  };
  return (
    <div class="row whoami" data-testid="whoami">
      <Name account={account} />
      {!account.registered && (
        <>
          <button
            ref={opener}
            type="button"
            class="small plain"
            aria-label="Change your name"
            title="Change your name"
            aria-expanded={renaming}
            onClick={() => setRenaming(!renaming)}
          >
            <Icon name="brush" />
          </button>
          {renaming && (
            <div
              ref={box}
              class="panel"
              role="dialog"
              aria-label="New name"
              onKeyDown={({ key }) => key === "Escape" && close()}
            >
              <Rename
                label="Play as"
                name={account.name}
                rename={(name) => lobby.rename(name).then(close)}
              />
            </div>
          )}
          <a class="button small" href={signInPath}>
            Sign in
          </a>
        </>
      )}
    </div>
  );
}
