import type { JSX } from "preact";

import { useReply } from "../api/hooks";
import { address } from "../state/route";
import { useWorkspace } from "../state/workspace";
import { Markup } from "../widgets/Markup";
import { Page } from "../widgets/Page";
import { ProblemTable } from "../widgets/ProblemTable";
import { Loaded } from "../widgets/states";

function Lesson({ name }: { name: string }): JSX.Element {
  const lesson = useReply("pattern_lesson", { name, language: useWorkspace().language });
  return (
    <Page title={lesson.value?.title ?? "Lesson"} lead={<a href="#/lessons">All lessons</a>} isNarrow>
      <Loaded of={lesson}>
        {({ text, practice }) => (
          <>
            <Markup class="card prose" html={text} />
            {practice.length > 0 && <ProblemTable rows={practice} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Index(): JSX.Element {
  const lessons = useReply("lessons", {});
  return (
    <Page title="Lessons" lead="Each teaches a pattern, with a template in your language.">
      <Loaded of={lessons}>
        {(all) => (
          <div class="tiles even">
            {all
              .toSorted(([, a], [, b]) => a.localeCompare(b))
              .map(([name, title]) => (
                <a key={name} class="card" href={address("lessons", name)}>
                  {title}
                </a>
              ))}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

export function Lessons({ name }: { name: string }): JSX.Element {
  return name ? <Lesson name={name} /> : <Index />;
}
