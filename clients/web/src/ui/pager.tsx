type Turn = [label: string, go: (() => void) | false];

/** Absent while everything fits on one page. */
export function Pager({ back, forth }: { back: Turn; forth: Turn }) {
  if (!back[1] && !forth[1]) return null;
  return (
    <div class="row end">
      {[back, forth].map(([label, go]) => (
        <button key={label} type="button" class="small" disabled={!go} onClick={go || undefined}>
          {label}
        </button>
      ))}
    </div>
  );
}
