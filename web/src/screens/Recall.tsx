import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { act, useReply } from "../api/hooks";
import type { Rated } from "../api/types";
import { Statement } from "../problem/Statement";
import { useKeys } from "../shell/keys";
import { tell } from "../state/notices";
import { Button } from "../widgets/Button";
import { plural } from "../widgets/labels";
import { Markup } from "../widgets/Markup";
import { Card, Page } from "../widgets/Page";
import { Empty, Loaded } from "../widgets/states";

const RATINGS: [Rated["rating"], string][] = [
  ["again", "Forgot"],
  ["hard", "Hard"],
  ["good", "Good"],
  ["easy", "Easy"],
];

type Props = { problem: string; onRated: () => void };

function Answer({ problem, onRated }: Props): JSX.Element {
  const answer = useReply("recall_answer", { problem });
  const rate = (rating: Rated["rating"]) =>
    act("rate_recall", { problem, rating }, (when) => {
      tell(when);
      onRated();
    });
  const ratings = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ratings.current?.scrollIntoView({ block: "nearest" }), [answer.value]);
  useKeys(Object.fromEntries(RATINGS.map(([rating], position) => [position + 1, () => rate(rating)])));
  return (
    <Loaded of={answer}>
      {({ pattern, time, space, idea, note, solution }) => (
        <Card title="The answer">
          <div class="row">
            {[...pattern, time && `${time} time`, space && `${space} space`].filter(Boolean).map((words) => (
              <span key={words} class="tag">
                {words}
              </span>
            ))}
          </div>
          {idea && <Markup class="prose" html={idea} />}
          {note && <Markup class="prose callout" html={note} />}
          {solution && (
            <details>
              <summary>Your solution, in {solution[0]}</summary>
              <pre>{solution[1]}</pre>
            </details>
          )}
          <div class="row ratings" ref={ratings}>
            {RATINGS.map(([rating, words], position) => (
              <Button key={rating} onClick={() => rate(rating)}>
                {words} <kbd>{position + 1}</kbd>
              </Button>
            ))}
          </div>
        </Card>
      )}
    </Loaded>
  );
}

function Question(props: Props): JSX.Element {
  const question = useReply("recall_question", { problem: props.problem });
  const [isRevealed, setRevealed] = useState(false);
  useKeys({ a: () => setRevealed(true) });
  return (
    <Loaded of={question}>
      {({ title, statement }) => (
        <>
          <Card title={title}>
            <Statement statement={statement} />
          </Card>
          {isRevealed ? (
            <Answer {...props} />
          ) : (
            <Button kind="primary" onClick={() => setRevealed(true)}>
              Show the answer <kbd>A</kbd>
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}

export function Recall(): JSX.Element {
  const [count, setCount] = useState<number | null>(null);
  const [rated, setRated] = useState<string[]>([]);
  const waiting = useReply("recalls", { count });
  return (
    <Page title="Recall" lead="Say the pattern, the key idea and the cost to yourself, and then look." isNarrow>
      <Loaded of={waiting}>
        {({ problems, beyond }) => {
          const left = problems.filter((it) => !rated.includes(it));
          const [problem] = left;
          return problem ? (
            <>
              <p class="quiet">{plural(left.length, "recall")} to go</p>
              <Question key={problem} problem={problem} onRated={() => setRated([...rated, problem])} />
            </>
          ) : (
            <Empty>
              <p>{rated.length > 0 ? "That was today’s last recall." : "No recall is due today."}</p>
              {beyond > 0 && <Button onClick={() => setCount(beyond)}>Do {beyond} more</Button>}
              <p>
                <a href="#/today">Back to today’s plan</a>
              </p>
            </Empty>
          );
        }}
      </Loaded>
    </Page>
  );
}
