import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type Options, call } from "../api/client";
import { type Runner, useJob } from "../api/hooks";
import { address, go, route } from "../state/route";
import { stored } from "../state/storage";
import { useStore } from "../state/store";
import { useWorkspace } from "../state/workspace";
import { Button } from "../widgets/Button";
import { Form, SelectField, Submit, TextField } from "../widgets/fields";
import { Card, Page } from "../widgets/Page";
import { Failure, Waiting } from "../widgets/states";
import { languageChoices } from "./Settings";

const NOTHING_PASTED = { statement: "", starter: "" };
const pasted = stored("pasted problem", NOTHING_PASTED);

function Ending({ job, action }: { job: Runner<void>; action: string }): JSX.Element {
  return (
    <>
      {job.error && <Failure message={job.error} />}
      <div class="row">
        <Submit isBusy={job.status === "running"}>{action}</Submit>
        {job.status === "running" && (
          <>
            <Button onClick={job.cancel}>Cancel</Button>
            <Waiting>{job.step ?? "Importing…"}</Waiting>
          </>
        )}
      </div>
    </>
  );
}

export function Import(): JSX.Element {
  const workspace = useWorkspace();
  const [word, setWord] = useState(route.value.query.get("word") ?? "");
  const [language, setLanguage] = useState(workspace.language);
  const texts = useStore(pasted);
  const [fetching, pasting] = [useJob<void>(), useJob<void>()];
  const fetchIt = async (options: Options) => go(address("problem", await call("fetch_problem", { word }, options)));
  const pasteIt = async (options: Options) => {
    go(address("problem", await call("paste_problem", { ...texts, language }, options)));
    pasted.set(NOTHING_PASTED);
  };
  return (
    <Page title="Import a problem" isNarrow>
      <Card title="From LeetCode">
        <Form onSubmit={() => fetching.start(fetchIt)}>
          <p class="quiet">This is the only thing here that uses the network.</p>
          <TextField label="Its number, its address, or “daily”" value={word} onChange={setWord} />
          <Ending job={fetching} action="Fetch" />
        </Form>
      </Card>
      <Card title="From what you paste">
        <Form onSubmit={() => pasting.start(pasteIt)}>
          <TextField
            label="The statement, from its title to its constraints"
            rows={8}
            value={texts.statement}
            onChange={(statement) => pasted.set({ ...texts, statement })}
          />
          <TextField
            label="The starter code"
            rows={4}
            value={texts.starter}
            onChange={(starter) => pasted.set({ ...texts, starter })}
          />
          <SelectField
            label="Its language"
            value={language}
            choices={languageChoices(workspace)}
            onChange={setLanguage}
          />
          <Ending job={pasting} action="Import" />
        </Form>
      </Card>
    </Page>
  );
}
