import { Store } from "../store";

/** How things stand on all of the page's sockets together. */
export const traffic = new Store({
  /** Commands that the server has yet to answer. Closing the page could lose them. */
  unanswered: 0,
  /** Counts the times that a broken socket has reached the server again. */
  returns: 0,
});

addEventListener("beforeunload", (event) => {
  if (traffic.state.unanswered > 0) event.preventDefault();
});
