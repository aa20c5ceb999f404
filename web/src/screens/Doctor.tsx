import type { JSX } from "preact";

import { useReply } from "../api/hooks";
import type { Tool } from "../api/types";
import { useWorkspace } from "../state/workspace";
import { Button } from "../widgets/Button";
import { Markup } from "../widgets/Markup";
import { Card, Page } from "../widgets/Page";
import { Loaded } from "../widgets/states";

function ToolRow({ tool }: { tool: Tool }): JSX.Element {
  const title = useWorkspace().languages.find(({ name }) => name === tool.language)?.title ?? tool.language;
  const trouble = tool.install === null ? "✗ Does not work" : "✗ Missing";
  return (
    <li>
      <div class="grow">
        <strong>{title}</strong> <span class="quiet">{tool.version}</span>
        <div class="quiet">{tool.path}</div>
        {tool.install !== null && (
          <div>
            To install it: <code>{tool.install}</code>
          </div>
        )}
        <Markup html={tool.complaint} />
      </div>
      <span class={tool.works ? "good" : "bad"}>{tool.works ? "✓ Works" : trouble}</span>
    </li>
  );
}

export function Doctor(): JSX.Element {
  const diagnosis = useReply("doctor", {});
  return (
    <Page title="Languages" lead="You need only the one that you write in." isNarrow>
      <Loaded of={diagnosis} waiting="Judging a small solution in each language…">
        {({ tools, gaps }) => (
          <Card>
            <ul class="rows">
              {tools.map((tool) => (
                <ToolRow key={tool.language} tool={tool} />
              ))}
            </ul>
            {gaps.length > 0 && <p class="warning">Not contained on this system: {gaps.join("; ")}.</p>}
            <Button onClick={diagnosis.retry}>Check again</Button>
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
