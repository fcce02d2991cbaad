import { useLayoutEffect, useState } from "preact/hooks";

/** An immutable record that tells its listeners when it is replaced. */
export class Store<State extends object> {
  private readonly listeners = new Set<() => void>();

  constructor(public state: State) {}

  update(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of [...this.listeners]) listener();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useStore<State extends object>(store: Store<State>): State {
  const [, setRendered] = useState(store.state);
  useLayoutEffect(() => {
    setRendered(store.state);
    return store.subscribe(() => setRendered(store.state));
  }, [store]);
  return store.state;
}

/** Makes something once for the life of a component, and closes it afterwards. */
export function useOwned<Resource extends { close(): void }>(make: () => Resource): Resource {
  const [resource] = useState(make);
  useLayoutEffect(() => () => resource.close(), [resource]);
  return resource;
}
