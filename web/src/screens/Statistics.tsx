import type { ComponentChildren, JSX } from "preact";

import { useLiveReply } from "../api/hooks";
import type { Statistics as All, Named, PastInterview, Tally } from "../api/types";
import { minutesAndSeconds } from "../shell/Clock";
import { Meter, ProblemLink, longDay, plural, sentence } from "../widgets/labels";
import { Card, Page } from "../widgets/Page";
import { Loaded } from "../widgets/states";

type Pair = [name: ComponentChildren, value: ComponentChildren];

function Pairs({ title, pairs, ifNone }: { title: string; pairs: Pair[]; ifNone: string }): JSX.Element {
  return (
    <Card title={title}>
      {pairs.length === 0 && <p class="quiet">{ifNone}</p>}
      <ul class="rows">
        {pairs.map(([name, value], position) => (
          <li key={position}>
            <span class="grow">{name}</span>
            <span class="row quiet">{value}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Tallies({ title, tallies }: { title: string; tallies: Tally[] }): JSX.Element {
  return (
    <Card title={title}>
      {tallies.map((tally) => (
        <div key={tally.name} class="tally">
          <span>{sentence(tally.name)}</span>
          <Meter {...tally} />
          <span class="quiet count">
            {tally.solved} / {tally.total}
          </span>
        </div>
      ))}
    </Card>
  );
}

function Interviews({ interviews }: { interviews: PastInterview[] }): JSX.Element {
  return (
    <Card title="Mock interviews">
      {interviews.length === 0 && <p class="quiet">You have not sat one yet.</p>}
      <ul class="rows">
        {interviews.map(({ date, minutes, seconds_taken, solved, problems }, position) => (
          <li key={position}>
            <div class="grow">
              <strong>{`${solved} of ${problems.length} solved`}</strong>{" "}
              <span class="quiet">{`in ${minutesAndSeconds(seconds_taken)} of ${minutes} minutes, on ${longDay(date)}`}</span>
              {problems.map(([named, outcome]) => (
                <div key={named.problem} class="row spread">
                  <ProblemLink {...named} />
                  <span class="quiet">{outcome}</span>
                </div>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Figures({ all }: { all: All }): JSX.Element {
  const figures = [
    [all.solved, `of ${all.total} solved`],
    [all.attempts, all.attempts === 1 ? "attempt" : "attempts"],
    [plural(all.streak, "day"), `in a row; your longest is ${all.longest_streak}`],
    [all.time_spent, "spent"],
  ];
  const links = (problems: Named[]) => problems.map((it) => <ProblemLink key={it.problem} {...it} />);
  return (
    <>
      <div class="tiles">
        {figures.map(([figure, words]) => (
          <div key={words} class="card">
            <div class="figure">{figure}</div>
            <span class="quiet">{words}</span>
          </div>
        ))}
      </div>
      <div class="columns">
        <div class="stack">
          <Tallies title="By topic" tallies={all.by_topic} />
          <Tallies title="By list" tallies={all.by_list} />
        </div>
        <div class="stack">
          <Tallies title="By difficulty" tallies={all.by_difficulty} />
          <Pairs
            title="Weakest topics"
            pairs={all.weakest.map(({ name, shaky, tried }) => [name, `${shaky} of ${tried} had wrong tries or help`])}
            ifNone="No topic stands out yet."
          />
          <Pairs
            title="Mistakes that recur"
            pairs={all.mistakes.map(([kind, problems]) => [sentence(kind), links(problems)])}
            ifNone="No kind of mistake has recurred."
          />
          <Pairs
            title="Slowest against the reference"
            pairs={all.slowest.map(([problem, ratio]) => [links([problem]), ratio])}
            ifNone="Nothing has been timed yet."
          />
          <Interviews interviews={all.interviews} />
        </div>
      </div>
    </>
  );
}

export function Statistics(): JSX.Element {
  const statistics = useLiveReply("statistics", {});
  return (
    <Page title="Statistics">
      <Loaded of={statistics}>{(all) => <Figures all={all} />}</Loaded>
    </Page>
  );
}
