// The parts of the page that load after the first picture. Together they are several times its size.

import { lazy } from "../base/lazy.js";

export const listeners = lazy(() => import("./listeners.js"));
export const editTools = lazy(() => import("../player/edit-tools.js"));
export const inputEditor = lazy(() => import("../input/editor.js"));
export const panels = lazy(() => import("./panels.js"));
export const checker = lazy(async () => {
  const part = await import("../code/index.js");
  await part.start();
  return part;
});
