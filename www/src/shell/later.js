// The features that load after the first picture. Together they are several times its size.

import { lazy } from "../ui/lazy.js";

export const editTools = lazy(() => import("../playground/input/edit-tools.js"));
export const inputEditor = lazy(() => import("../playground/input/editor.js"));
export const checker = lazy(async () => {
  const part = await import("../checking/index.js");
  await part.start();
  return part;
});
