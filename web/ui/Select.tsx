interface Props<Value> {
  label: string;
  choices: readonly { value: Value; label: string }[];
  value: Value;
  onChange(value: Value): void;
}

export function Select<Value>({ label, choices, value, onChange }: Props<Value>) {
  return (
    <select
      class="field"
      aria-label={label}
      title={label}
      value={String(value)}
      onChange={({ currentTarget }) => {
        const choice = choices[currentTarget.selectedIndex];
        if (choice) onChange(choice.value);
      }}
    >
      {choices.map((choice) => (
        <option key={choice.label} value={String(choice.value)}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}
