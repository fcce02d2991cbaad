interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  choose(value: Value): void;
  disabled?: boolean;
}

export function Choice<Value>({ label, value, options, choose, disabled }: ChoiceProps<Value>) {
  const change = (index: number) => {
    const option = options[index];
    if (option) choose(option[0]);
  };
  return (
    <label class="field">
      {label}
      <select
        value={String(value)}
        disabled={disabled}
        onChange={(event) => change(event.currentTarget.selectedIndex)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  label: string;
  checked: boolean;
  change(checked: boolean): void;
  disabled?: boolean;
}

export function Check({ label, change, ...state }: CheckProps) {
  return (
    <label class="check">
      <input type="checkbox" {...state} onChange={(event) => change(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
