import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { call } from "../api/client";
import { useJob, useReply } from "../api/hooks";
import { refresh } from "../api/pulse";
import type { Budget, Settings as Chosen, Today, Workspace } from "../api/types";
import { type Theme, fontSize, theme, usesVim } from "../state/preferences";
import { go } from "../state/route";
import { useStore } from "../state/store";
import { useWorkspace } from "../state/workspace";
import { Check, type Choice, Field, Form, NumberField, SelectField, Submit } from "../widgets/fields";
import { sentence } from "../widgets/labels";
import { Card, Page } from "../widgets/Page";
import { Failure, Loaded } from "../widgets/states";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const BUDGETS = {
  problems: { min: 1, max: 100, usual: 3 },
  minutes: { min: 10, max: 1440, usual: 90 },
};

export function languageChoices({ languages }: Workspace): Choice[] {
  return languages.map(({ name, title }) => [name, title]);
}

export function listChoices({ lists }: Workspace): Choice[] {
  return lists.map(({ name, title, length }) => [name, `${title} (${length} problems)`]);
}

function PlanForm({ plan, action }: { plan?: Today; action: string }): JSX.Element {
  const workspace = useWorkspace();
  const [chosen, setChosen] = useState<Chosen>({
    language: workspace.language,
    list: workspace.list,
    by: plan?.by ?? null,
    budget: plan?.budget ?? { unit: "problems", amount: BUDGETS.problems.usual },
    days_off: plan?.days_off ?? [],
  });
  const { language, list, by, budget, days_off } = chosen;
  const change = (part: Partial<Chosen>) => setChosen({ ...chosen, ...part });
  const changeUnit = (unit: Budget["unit"]) => change({ budget: { unit, amount: BUDGETS[unit].usual } });
  const saving = useJob<void>();
  const save = async () => {
    await call("configure", chosen);
    refresh();
    go("#/today");
  };
  return (
    <Form onSubmit={() => saving.start(save)}>
      <div class="fields">
        <SelectField
          label="Language"
          value={language}
          choices={languageChoices(workspace)}
          onChange={(it) => change({ language: it })}
        />
        <SelectField
          label="List"
          value={list}
          choices={listChoices(workspace)}
          onChange={(it) => change({ list: it })}
        />
        <SelectField
          label="Measure a day in"
          value={budget.unit}
          choices={Object.keys(BUDGETS).map((unit) => [unit, sentence(unit)])}
          onChange={(unit) => changeUnit(unit as Budget["unit"])}
        />
        <NumberField
          key={budget.unit}
          label={`${sentence(budget.unit)} a day`}
          value={budget.amount}
          {...BUDGETS[budget.unit]}
          onChange={(amount) => change({ budget: { ...budget, amount } })}
        />
        <Field label="Your interview’s date, if you have one">
          <input type="date" defaultValue={by ?? ""} onInput={(it) => change({ by: it.currentTarget.value || null })} />
        </Field>
      </div>
      <fieldset class="row">
        <legend>Days off</legend>
        {[...new Set([...WEEKDAYS, ...(plan?.days_off ?? [])])].map((day) => (
          <Check
            key={day}
            label={day}
            checked={days_off.includes(day)}
            onChange={(isOff) => change({ days_off: isOff ? [...days_off, day] : days_off.filter((it) => it !== day) })}
          />
        ))}
      </fieldset>
      {saving.error && <Failure message={saving.error} />}
      <Submit isBusy={saving.status === "running"}>{action}</Submit>
    </Form>
  );
}

export function Welcome(): JSX.Element {
  const lead = `Your solutions and history will be kept in ${useWorkspace().folder}. You can change all of this later.`;
  return (
    <Page title="Welcome" lead={lead} isNarrow>
      <Card>
        <PlanForm action="Make my plan" />
      </Card>
    </Page>
  );
}

export function Settings(): JSX.Element {
  const today = useReply("today", {});
  return (
    <Page title="Settings" lead={useWorkspace().folder} isNarrow>
      <Card title="The plan">
        <Loaded of={today}>{(plan) => <PlanForm plan={plan} action="Save" />}</Loaded>
      </Card>
      <Card title="This browser">
        <div class="fields">
          <SelectField
            label="Colours"
            value={useStore(theme)}
            choices={["system", "light", "dark"].map((it) => [it, sentence(it)])}
            onChange={(it) => theme.set(it as Theme)}
          />
          <NumberField
            label="Size of code"
            value={useStore(fontSize)}
            min={10}
            max={24}
            onChange={(it) => fontSize.set(it)}
          />
        </div>
        <Check label="Vim keys" checked={useStore(usesVim)} onChange={(it) => usesVim.set(it)} />
      </Card>
      <Card title="Languages">
        <a href="#/doctor">See which languages work here, and how to install the others</a>
      </Card>
    </Page>
  );
}
