// The sandbox's worker for JavaScript.

import { serve } from "../sandbox/serve.js";
import { javascriptEngine } from "./engine.js";

serve(() => {
  const engine = javascriptEngine();
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    engine.onRejection(event.reason);
  });
  return engine;
});
