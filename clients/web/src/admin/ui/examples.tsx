interface Props {
  title: string;
  examples: [label: string, text: string][];
  use(text: string): void;
  open?: boolean;
}

/** Buttons that each put a piece of text in a field. */
export function Examples({ title, examples, use, open }: Props) {
  return (
    <details class="examples" open={open}>
      <summary>{title}</summary>
      <div class="row wrap">
        {examples.map(([label, text]) => (
          <button key={label} type="button" class="small" title={text} onClick={() => use(text)}>
            {label}
          </button>
        ))}
      </div>
    </details>
  );
}
