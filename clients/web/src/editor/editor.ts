import { EditorPage } from "./editor-page";

/** The page, once its stylesheet has come too. */
export function styledPage(): Promise<typeof EditorPage> {
  return new Promise((loaded, failed) => {
    const link = document.createElement("link");
    Object.assign(link, { rel: "stylesheet", href: "editor.css" });
    link.onload = () => loaded(EditorPage);
    link.onerror = failed;
    document.head.append(link);
  });
}
