import type { ComponentChildren, JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";

import { OUTAGES, bindTo, call, outage } from "../api/client";
import { useLoad } from "../api/hooks";
import { revision, watchWorkspace } from "../api/pulse";
import { Doctor } from "../screens/Doctor";
import { Import } from "../screens/Import";
import { Interview } from "../screens/Interview";
import { Lessons } from "../screens/Lessons";
import { Problems } from "../screens/Problems";
import { Recall } from "../screens/Recall";
import { Settings, Welcome } from "../screens/Settings";
import { Statistics } from "../screens/Statistics";
import { Today } from "../screens/Today";
import { dismiss, messageOf, notices } from "../state/notices";
import { route } from "../state/route";
import { useStore } from "../state/store";
import { WorkspaceContext, useWorkspace } from "../state/workspace";
import { Button } from "../widgets/Button";
import { Page } from "../widgets/Page";
import { Failure, Loaded } from "../widgets/states";
import { Header } from "./Header";

/** The editor is most of the page's size, so the first screen does not wait for it. */
const loadProblemScreen = () => import("../problem/ProblemScreen");

function LazyProblem({ name }: { name: string }): JSX.Element {
  const part = useLoad("problem screen", loadProblemScreen);
  return <Loaded of={part}>{({ ProblemScreen }) => <ProblemScreen name={name} />}</Loaded>;
}

function Screen({ screen, name }: { screen: string; name: string }): JSX.Element {
  const { is_fresh } = useWorkspace();
  switch (screen) {
    case "today":
      return is_fresh ? <Welcome /> : <Today />;
    case "problem":
      return <LazyProblem name={name} />;
    case "problems":
      return <Problems />;
    case "lessons":
      return <Lessons name={name} />;
    case "recall":
      return <Recall />;
    case "interview":
      return <Interview />;
    case "statistics":
      return <Statistics />;
    case "import":
      return <Import />;
    case "doctor":
      return <Doctor />;
    case "settings":
      return <Settings />;
    default:
      return (
        <Page title="There is no such page">
          <a href="#/today">Go to today’s plan</a>
        </Page>
      );
  }
}

function Boundary({ children }: { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary();
  if (!error) return <>{children}</>;
  return (
    <Failure message={`This screen could not be drawn: ${messageOf(error)}`}>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Failure>
  );
}

function Notices(): JSX.Element {
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {useStore(notices).map((notice) => (
        <div key={notice.text} class={notice.isWarning ? "notice is-warning" : "notice"}>
          <span>{notice.text}</span>
          <Button kind="ghost" label="Dismiss" onClick={() => dismiss(notice)}>
            ✕
          </Button>
        </div>
      ))}
    </aside>
  );
}

async function loadWorkspace(signal: AbortSignal) {
  const workspace = await call("workspace", {}, { signal });
  bindTo(workspace.id);
  return workspace;
}

export function App(): JSX.Element {
  const workspace = useLoad("workspace", loadWorkspace, useStore(revision));
  const { screen, name } = useStore(route);
  const trouble = useStore(outage);
  useEffect(() => {
    watchWorkspace();
    // If this fails, the problem's screen tries again and says why.
    setTimeout(() => loadProblemScreen().catch(() => {}), route.value.screen === "problem" ? 0 : 500);
  }, []);
  return (
    <Loaded of={workspace}>
      {(value) => (
        <WorkspaceContext.Provider value={value}>
          <Header />
          {trouble && (
            <div class="banner bad" role="alert">
              {OUTAGES[trouble]} What you type is kept in this browser until then.
            </div>
          )}
          {!trouble && workspace.error && (
            <div class="banner bad" role="alert">
              {workspace.error}
            </div>
          )}
          <main key={`${screen}/${name}`}>
            <Boundary>
              <Screen screen={screen} name={name} />
            </Boundary>
          </main>
          <Notices />
        </WorkspaceContext.Provider>
      )}
    </Loaded>
  );
}
