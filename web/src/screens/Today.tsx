import type { JSX } from "preact";

import { act, useLiveReply } from "../api/hooks";
import type { Step, Today as Plan, Topic } from "../api/types";
import { address, goToPlace } from "../state/route";
import { Button } from "../widgets/Button";
import { Difficulty, Meter, ProblemLink, STATES, longDay, plural } from "../widgets/labels";
import { Markup } from "../widgets/Markup";
import { Card, Page } from "../widgets/Page";
import { Loaded } from "../widgets/states";

const MAX_DUE_SHOWN = 6;

function StepRow({ step, isFirst }: { step: Step; isFirst: boolean }): JSX.Element {
  const start = () => act("take_up", { problem: step.problem }, goToPlace);
  return (
    <li>
      <div class="grow">
        <strong>{step.title}</strong> <Difficulty level={step.difficulty} />
        <div class="quiet">{step.why}</div>
      </div>
      {step.has_lesson && <a href={address("problem", step.problem, { tab: "Lesson" })}>Lesson</a>}
      <Button kind={isFirst ? "primary" : "plain"} label={`Start ${step.title}`} onClick={start}>
        Start
      </Button>
    </li>
  );
}

function Steps({ plan }: { plan: Plan }): JSX.Element {
  const isDone = plan.steps.length === 0;
  const steps = isDone && plan.next ? [plan.next] : plan.steps;
  const ending = plan.is_day_off ? "Today is a day off." : "Today’s problems are done.";
  return (
    <Card title={plan.done_today > 0 ? `To do (${plan.done_today} done)` : "To do"}>
      {isDone && <p>{plan.next ? `${ending} If you want more, this comes next.` : "The list is done."}</p>}
      <ul class="rows">
        {steps.map((step, position) => (
          <StepRow key={step.problem} step={step} isFirst={position === 0 && !isDone} />
        ))}
        {plan.recalls > 0 && (
          <li>
            <strong class="grow">{plural(plan.recalls, "recall")}, of two minutes and no code</strong>
            <a class="button" href="#/recall">
              Recall
            </a>
          </li>
        )}
        {plan.interview_list !== null && (
          <li>
            <strong class="grow">A mock interview</strong>
            <a class="button" href={address("interview", "", { list: plan.interview_list })}>
              Set it up
            </a>
          </li>
        )}
      </ul>
    </Card>
  );
}

function Pace({ plan: { pace, by, budget } }: { plan: Plan }): JSX.Element {
  if (!pace || !by) {
    return (
      <p class="quiet">
        <a href="#/settings">Set your interview’s date</a> to see whether you are on pace.
      </p>
    );
  }
  const isOnPace = pace.will_cover >= pace.to_cover;
  return (
    <>
      <p>
        <strong class={isOnPace ? "good" : "warning"}>{isOnPace ? "On pace" : "Behind"}</strong> for {longDay(by)}, with{" "}
        {plural(pace.days_left, "day")} left. The plan covers {pace.will_cover} of {pace.to_cover}.
        {!isOnPace && pace.needed !== null && ` It would take ${pace.needed} ${budget?.unit} a day to cover all.`}
      </p>
      {pace.left_out.length > 0 && (
        <details>
          <summary>What is left out</summary>
          {pace.left_out.map(([topic, count]) => `${topic} (${count})`).join(", ")}
        </details>
      )}
    </>
  );
}

function Due({ due }: { due: Plan["due"] }): JSX.Element {
  return (
    <Card title="Due for review">
      {due.length === 0 && <p class="quiet">Nothing is due. What you solve comes back here before you forget it.</p>}
      <ul class="rows">
        {due.slice(0, MAX_DUE_SHOWN).map(({ problem, title, days_late, takes_code }) => (
          <li key={problem}>
            <span class="grow">
              <ProblemLink problem={problem} title={title} />
            </span>
            <span class="quiet">{days_late > 0 ? `${plural(days_late, "day")} late` : "today"}</span>
            {takes_code ? (
              <Button onClick={() => act("review", { problem }, goToPlace)}>Rewrite</Button>
            ) : (
              <a class="button" href="#/recall">
                Recall
              </a>
            )}
          </li>
        ))}
      </ul>
      {due.length > MAX_DUE_SHOWN && <a href={address("problems", "", { state: "due" })}>All {due.length}</a>}
    </Card>
  );
}

function TopicCard({ topic }: { topic: Topic }): JSX.Element {
  return (
    <section class="card stack tight">
      <div class="row spread">
        <h3>{topic.name}</h3>
        <span class="quiet count">
          {topic.solved} / {topic.total}
        </span>
      </div>
      <Meter {...topic} />
      <div class="chips">
        {topic.rows.map(({ problem, handle, title, state }) => {
          const words = `${title}: ${STATES[state].words}`;
          return (
            <a
              key={problem}
              class={`chip ${state}`}
              href={address("problem", problem)}
              title={words}
              aria-label={words}
            >
              {handle}
            </a>
          );
        })}
        {topic.missing.map(({ handle, address: word }) => (
          <a key={handle} class="chip missing" href={address("import", "", { word })} title="Not imported yet">
            {handle}
          </a>
        ))}
      </div>
    </section>
  );
}

export function Today(): JSX.Element {
  const today = useLiveReply("today", {});
  return (
    <Page title="Today" lead={today.value && longDay(today.value.date)}>
      <Loaded of={today}>
        {(plan) => (
          <>
            <div class="columns">
              <div class="stack">
                <Steps plan={plan} />
                <Due due={plan.due} />
              </div>
              <Card title={plan.list_title}>
                <div class="row spread">
                  <span>
                    <strong class="figure">{plan.solved}</strong> of {plan.total} solved
                  </span>
                  {plan.streak > 0 && <span class="tag">{plural(plan.streak, "day")} in a row</span>}
                </div>
                <Meter name={plan.list_title} solved={plan.solved} total={plan.total} />
                <Pace plan={plan} />
                <Markup html={plan.calendar} />
              </Card>
            </div>
            <div class="row spread">
              <h2>Topics</h2>
              <div class="chips" aria-hidden="true">
                {Object.entries(STATES).map(([state, { words }]) => (
                  <span key={state} class={`chip ${state}`}>
                    {words}
                  </span>
                ))}
              </div>
            </div>
            <div class="tiles">
              {plan.topics.map((topic) => (
                <TopicCard key={topic.name} topic={topic} />
              ))}
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
