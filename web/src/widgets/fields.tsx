// Labelled form controls.
import type { ComponentChildren, JSX } from "preact";

export type Choice = [value: string, words: string];

type SelectProps = { label: string; value: string; choices: Choice[]; onChange: (value: string) => void };

/** A menu whose label is only read aloud, for where its choices speak for themselves. */
export function Select({ label, value, choices, onChange }: SelectProps): JSX.Element {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {choices.map(([choice, words]) => (
        <option key={choice} value={choice}>
          {words}
        </option>
      ))}
    </select>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function SelectField(props: SelectProps): JSX.Element {
  return (
    <Field label={props.label}>
      <Select {...props} />
    </Field>
  );
}

type NumberProps = { label: string; value: number; min: number; max: number; onChange: (value: number) => void };

export function NumberField({ label, value, min, max, onChange }: NumberProps): JSX.Element {
  const change = ({ valueAsNumber, validity }: HTMLInputElement) => validity.valid && onChange(valueAsNumber);
  return (
    <Field label={label}>
      <input type="number" required {...{ min, max }} defaultValue={value} onInput={(it) => change(it.currentTarget)} />
    </Field>
  );
}

type TextProps = { label: string; value: string; rows?: number; hint?: string; onChange: (value: string) => void };

/** With `rows`, it takes several lines. */
export function TextField({ label, value, rows, hint, onChange }: TextProps): JSX.Element {
  const onInput = (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value);
  const shared = { value, onInput, placeholder: hint, spellcheck: false, class: "mono" };
  return <Field label={label}>{rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}</Field>;
}

type CheckProps = { label: string; checked: boolean; onChange: (checked: boolean) => void };

export function Check({ label, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ComponentChildren }): JSX.Element {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}

export function Submit({ isBusy, children }: { isBusy: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <button type="submit" class="button primary" disabled={isBusy} aria-busy={isBusy}>
      {children}
    </button>
  );
}
