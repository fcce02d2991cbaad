// The script of offline.html. It imports nothing: the worker keeps no chunk for it.
const RETRY_MS = 2000;

async function awaitServer(): Promise<void> {
  const answer = await fetch(location.pathname, { method: "HEAD" }).catch(() => undefined);
  if (answer?.ok) location.reload();
  else setTimeout(awaitServer, RETRY_MS);
}

setTimeout(awaitServer, RETRY_MS);
