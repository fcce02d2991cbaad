import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../net/connection";

/** Asks whenever `key` changes. The last answer stays on show until the next comes. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, key: string | number) {
  const [state, setState] = useState<{ answer?: Answer; problem?: string }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    ask().then(
      (answer) => wanted && setState({ answer }),
      (error) => {
        if (!(error instanceof Refusal)) throw error;
        if (wanted) setState({ problem: error.message });
      },
    );
    return () => {
      wanted = false;
    };
  }, [key, tries]);
  const retry = () => {
    setState({});
    setTries(tries + 1);
  };
  return { ...state, retry };
}
