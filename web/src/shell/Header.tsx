import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { address, go, route } from "../state/route";
import { useStore } from "../state/store";
import { useWorkspace } from "../state/workspace";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { sentence } from "../widgets/labels";
import { Clock } from "./Clock";
import { MODIFIER, useKeys } from "./keys";

const SCREENS = ["today", "problems", "lessons", "recall", "interview", "statistics", "settings"];

const KEYS: [keys: string, job: string][] = [
  [`${MODIFIER} '`, "Run the cases"],
  [`${MODIFIER} Enter`, "Submit"],
  [`${MODIFIER} .`, "Cancel what is running"],
  [`${MODIFIER} K`, "Find a problem"],
  [`${MODIFIER} F`, "Search and replace, in the editor"],
  [`${MODIFIER} /`, "Comment lines out, or back in"],
  ["Ctrl Space", "Complete a name"],
  ["F8", "Go to the next error"],
  ["Esc, then Tab", "Leave the editor"],
  ["E", "Go to the editor"],
  ["← →", "Move between tabs, step through a trace, or move a divider"],
  ["?", "Show these keys"],
];

function findProblem(): void {
  const box = document.querySelector<HTMLInputElement>("input[type=search]");
  if (box) box.select();
  else go(address("problems"));
}

export function Header(): JSX.Element {
  const { interview, folder } = useWorkspace();
  const { screen } = useStore(route);
  const [showsKeys, setShowsKeys] = useState(false);
  useKeys({ "?": () => setShowsKeys(true), "Mod+k": findProblem });
  return (
    <header>
      <a class="brand" href="#/today" title={folder} aria-label="floodmark">
        <img src="/assets/icon.svg" alt="" width={22} height={22} />
        <span>floodmark</span>
      </a>
      <nav aria-label="Screens">
        {SCREENS.map((name) => (
          <a key={name} href={address(name)} aria-current={name === screen ? "page" : undefined}>
            {sentence(name)}
          </a>
        ))}
      </nav>
      {interview && (
        <a class="tag" href="#/interview" title="The interview’s clock">
          <Clock interview={interview} />
        </a>
      )}
      <Button kind="ghost" onClick={() => setShowsKeys(true)}>
        Keys
      </Button>
      {showsKeys && (
        <Dialog title="Keys" onClose={() => setShowsKeys(false)}>
          <table>
            <tbody>
              {KEYS.map(([keys, job]) => (
                <tr key={keys}>
                  <th scope="row">
                    <kbd>{keys}</kbd>
                  </th>
                  <td>{job}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Dialog>
      )}
    </header>
  );
}
