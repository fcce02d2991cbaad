import { useState } from "preact/hooks";
import type { Device } from "../gen/guandu/v1/account_pb";
import { useSession } from "../session";
import { Action } from "../ui/action";
import { useAnswer } from "../ui/answer";
import { Problem } from "../ui/form";
import { momentText } from "../words";

export function Devices() {
  const { lobby } = useSession();
  const [revoked, setRevoked] = useState("");
  const { answer, problem } = useAnswer(() => lobby.listDevices(), revoked);
  const signOut = async ({ id, current }: Device) => {
    await lobby.signOut(current ? "" : id);
    if (!current) setRevoked(id);
  };
  return (
    <section class="paper stack" aria-label="Devices">
      <h2>Devices</h2>
      <Problem text={problem} />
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
