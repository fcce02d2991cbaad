import type { Page } from "@playwright/test";

function reportBanners(): void {
  const { noteBanner } = window as unknown as { noteBanner(text: string): void };
  new MutationObserver(() => {
    for (const { textContent } of document.querySelectorAll(".reconnecting, .loading p"))
      if (textContent && textContent !== "Loading…") noteBanner(textContent);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** From the page's next load on, collects all that it says of its connection, however briefly. */
export async function watchBanners(page: Page): Promise<string[]> {
  const shown: string[] = [];
  await page.exposeFunction("noteBanner", (text: string) => {
    if (shown.at(-1) !== text) shown.push(text);
  });
  await page.addInitScript(reportBanners);
  return shown;
}
