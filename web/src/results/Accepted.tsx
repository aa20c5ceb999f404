// What follows an accept: where to go next, and the plot of growth.
import type { JSX } from "preact";

import { act, useLiveReply, useReply } from "../api/hooks";
import type { Code, Desk } from "../api/types";
import { go, goToPlace } from "../state/route";
import { Button } from "../widgets/Button";
import { Markup } from "../widgets/Markup";
import { Loaded } from "../widgets/states";

export function WhatNext({ desk, onRead }: { desk: Desk; onRead: (tab: string) => void }): JSX.Element {
  const next = useLiveReply("today", {}).value?.next;
  const goOn = () => act("next", { leaves_current: false }, (place) => (place ? goToPlace(place) : go("#/today")));
  return (
    <div class="row">
      <Button kind="primary" onClick={goOn}>
        {next ? `Next: ${next.title}` : "Next"}
      </Button>
      <Button onClick={() => onRead("Notes")}>Note the idea</Button>
      {desk.has_editorial && <Button onClick={() => onRead("Editorial")}>Editorial</Button>}
      {desk.row.due && <span class="quiet">Its review is on {desk.row.due}.</span>}
    </div>
  );
}

export function Growth({ code }: { code: Code }): JSX.Element {
  const plot = useReply("growth", code);
  return (
    <Loaded of={plot} waiting="Measuring its growth against the reference…">
      {(html) => (html ? <Markup html={html} /> : <p class="quiet">The inputs are too small to plot its growth.</p>)}
    </Loaded>
  );
}
