import { toast } from "../../ui/toasts";
import { Warnings } from "../ui/card";
import { closeDialog, openDialog } from "../ui/dialog";

/** Ends the dialog that stored rows. Warnings take its place, as a toast would be gone too soon. */
export function tellOutcome(news: string, warnings: string[]): void {
  if (warnings.length > 0) {
    openDialog(
      "Stored, with warnings",
      <div class="stack tight">
        <p>{news}</p>
        <Warnings warnings={warnings} />
      </div>,
    );
  } else {
    toast(news);
    closeDialog();
  }
}
