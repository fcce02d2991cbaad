import { Connection, Refusal } from "./connection";

/** There is one attempt, and its password may have to queue to be hashed. */
const PATIENCE_MS = 30_000;

/** Trades a name and password for a token, on a socket of its own so that a refusal costs nothing. */
export function fetchToken(name: string, password: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const connection = new Connection({
      patienceMs: PATIENCE_MS,
      hello: () => ({ credentials: { name, password } }),
      receive: (message) => {
        if (message.case !== "welcome") return;
        stop();
        resolve(message.value.token);
      },
    });
    const unsubscribe = connection.link.subscribe(() => {
      const { status, refusal, setback } = connection.link.state;
      if (status !== "refused" && status !== "reconnecting") return;
      stop();
      reject(refusal ?? setback ?? new Refusal("no_answer", "The server is not answering."));
    });
    const stop = () => {
      unsubscribe();
      connection.close();
    };
  });
}
