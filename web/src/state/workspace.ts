import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { Workspace } from "../api/types";

export const WorkspaceContext = createContext<Workspace | null>(null);

export function useWorkspace(): Workspace {
  const workspace = useContext(WorkspaceContext);
  if (!workspace) throw new Error("a screen was drawn before the workspace had loaded");
  return workspace;
}
