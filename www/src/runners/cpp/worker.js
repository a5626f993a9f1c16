// The sandbox's worker for C and C++.

import { serve } from "../sandbox/serve.js";
import { cppEngine } from "./engine.js";

serve(cppEngine);
