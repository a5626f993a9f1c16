// The sandbox's worker for Python.

import older_judges from "../../../../crate/python/older_judges.py?raw";
import { serve } from "../sandbox/serve.js";
import { loadInterpreter, pythonEngine } from "./engine.js";
import harness from "./harness.py?raw";
import stopper from "./stopper.py?raw";
import tracer from "./tracer.py?raw";

serve(async (files) =>
  pythonEngine(await loadInterpreter(files), { harness, older_judges, stopper, tracer }),
);
