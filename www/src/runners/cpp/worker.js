// The sandbox's worker for C and C++.

import { serve } from "../sandbox/serve.js";
import { cppRunner } from "./runner.js";

serve(cppRunner);
