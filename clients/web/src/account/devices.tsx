import { useState } from "preact/hooks";
import type { Device } from "../gen/guandu/v1/account_pb";
import { useSession } from "../session";
import { Action } from "../ui/action";
import { useAnswer } from "../ui/answer";
import { Unanswered } from "../ui/states";
import { momentText } from "../words";

export function Devices() {
  const { lobby } = useSession();
  const [revoked, setRevoked] = useState("");
  const { answer, problem, retry } = useAnswer(() => lobby.listDevices(), revoked);
  const signOut = async ({ id, current }: Device) => {
    await lobby.signOut(current ? "" : id);
    if (!current) setRevoked(id);
  };
  return (
    <section class="paper stack" aria-label="Devices">
      <h2>Devices</h2>
      <Unanswered answer={answer} problem={problem} retry={retry} />
      <ul>
        {answer?.devices.map((device) => (
          <li key={device.id} class="goods">
            <div class="grow">
              <strong>{device.current ? "This device" : "Another device"}</strong>
              <p class="muted">
                Signed in {momentText(device.signedInUnixMs)}
                {!device.current && ` · last used around ${momentText(device.lastUsedUnixMs)}`}
              </p>
            </div>
            <Action run={() => signOut(device)}>Sign out</Action>
          </li>
        ))}
      </ul>
    </section>
  );
}
