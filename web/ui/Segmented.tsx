import { Button, type ButtonProps } from "./Button.tsx";

interface Props<Value> {
  label: string;
  choices: readonly ({ value: Value } & ButtonProps)[];
  value: Value;
  onChange(value: Value): void;
}

export function Segmented<Value extends string>({ label, choices, value, onChange }: Props<Value>) {
  return (
    <fieldset class="segmented" aria-label={label}>
      {choices.map((choice) => (
        <Button
          key={choice.value}
          {...choice}
          pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
        />
      ))}
    </fieldset>
  );
}
