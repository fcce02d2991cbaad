import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { go } from "../../routes";
import { readAgain } from "../api/client";
import { type Filter, listPath } from "../paths";

interface Props {
  screen: Parameters<typeof listPath>[0];
  filter: Filter;
  /** Fields, named as the API names its parameters. */
  children: ComponentChildren;
}

/** Puts what is entered in the address, and fills its fields from there. */
export function Search({ screen, filter, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    for (const input of form.current?.querySelectorAll("input") ?? []) {
      if (input.type === "checkbox") input.checked = input.name in filter;
      else input.value = filter[input.name] ?? "";
    }
  }, [listPath(screen, filter)]);
  const find = (event: Event) => {
    event.preventDefault();
    const entered = [...new FormData(form.current ?? undefined)];
    const trimmed = entered.map(([name, value]) => [name, String(value).trim()]);
    go(listPath(screen, Object.fromEntries(trimmed)));
    readAgain();
  };
  return (
    <form ref={form} class="search" aria-label="Search" onSubmit={find}>
      {children}
      <div class="row">
        <button type="submit" class="primary">
          Find
        </button>
        {Object.keys(filter).length > 0 && (
          <a class="button" href={listPath(screen)}>
            Clear
          </a>
        )}
      </div>
    </form>
  );
}
