import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Store, useStore } from "../store";
import { Remedy } from "./mishap";
import { Notice, Splash } from "./status";

/**
 * A component whose code is fetched when it is first shown or preloaded. It stands for a whole
 * screen unless it is `inline`.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { inline = false } = {},
) {
  const code = new Store<{ Loaded?: ComponentType<Props>; failed?: boolean }>({});
  const preload = () => {
    if (code.state.Loaded) return;
    load().then(
      (Loaded) => code.update({ Loaded }),
      () => code.update({ failed: true }),
    );
  };
  function Lazy(props: Props) {
    const { Loaded, failed } = useStore(code);
    useEffect(preload, []);
    if (Loaded) return <Loaded {...props} />;
    if (!failed) return inline ? <p class="empty busy">Loading…</p> : <Splash text="Loading…" />;
    const remedy = <Remedy problem="This part of the game could not be fetched." />;
    return inline ? remedy : <Notice title="Not loaded">{remedy}</Notice>;
  }
  return Object.assign(Lazy, { preload });
}
