import { t } from "../../i18n/index.ts";
import { arrows } from "../../puzzles/any-moves/parts.ts";
import { useSession } from "../../session/session.ts";
import { Select } from "../../ui/Select.tsx";

/** A field for each of the puzzle's parameters, such as K. */
export function Parameters() {
  const session = useSession();
  const { parameters, judges, words, numberedFacings } = session.puzzle.value;
  const { map } = session.document.value.present.value;

  /** One judge that fixes it leaves the map to another. Own rules have no other. */
  const isFixed = (index: number) => judges.every((judge) => judge.parameters[index]?.fixed);

  const facings = numberedFacings.map((way, at) => ({
    value: at + 1,
    label: `${arrows[way]} (${at + 1})`,
  }));

  async function set(index: number, value: number): Promise<void> {
    const document = session.document.value;
    const changed = await session.rework((map) =>
      session.core.call("withParameter", map, index, value),
    );
    if (changed) document.edit(changed, `parameter ${index}`);
  }

  return (
    <>
      {parameters.map(({ name, least, most }, index) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: it holds a list or a field
        <label key={name} class="row nowrap parameter">
          <span class="grow">
            {words.parameter(name)}
            {isFixed(index) && <div class="small muted">{t().ownRules.fixed}</div>}
          </span>
          {name.endsWith("_facing") ? (
            <Select
              label={words.parameter(name)}
              choices={facings}
              value={map.parameters[index] ?? 1}
              onChange={(value) => void set(index, value)}
            />
          ) : (
            <input
              class="field"
              type="number"
              inputMode="numeric"
              required
              readOnly={isFixed(index)}
              min={least}
              max={most}
              // Not `value`, which would overwrite what is being typed.
              ref={(field) => {
                if (field && !field.matches(":focus:read-write"))
                  field.value = `${map.parameters[index]}`;
              }}
              onInput={({ currentTarget: field }) =>
                field.validity.valid && void set(index, field.valueAsNumber)
              }
              onChange={({ currentTarget }) => currentTarget.reportValidity()}
              onBlur={({ currentTarget }) => {
                currentTarget.value = `${map.parameters[index]}`;
              }}
            />
          )}
        </label>
      ))}
    </>
  );
}
