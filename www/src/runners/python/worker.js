// The sandbox's worker for Python.

import { serve } from "../sandbox/serve.js";
import harness from "./harness.py?raw";
import { loadInterpreter, pythonRunner } from "./runner.js";
import tracer from "./tracer.py?raw";

serve(async (files) => pythonRunner(await loadInterpreter(files), { harness, tracer }));
