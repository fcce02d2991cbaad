import { Notice, useTitle } from "../ui/status";

/** The token is kept, since the ban may end. */
export function Banned({ message }: { message: string }) {
  useTitle("Banned");
  return (
    <Notice title="This account is banned">
      <p role="alert">{message}</p>
      <button type="button" onClick={() => location.reload()}>
        Try again
      </button>
    </Notice>
  );
}
