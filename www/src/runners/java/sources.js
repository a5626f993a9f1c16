// The Java that goes into the file. `gearsim check` runs Java with what is in the crate too.

import compiler from "../../../../crate/java/GearSimCompiler.java?raw";
import loader from "../../../../crate/java/GearSimLoader.java?raw";
import runner from "../../../../crate/java/GearSimRunner.java?raw";
import options from "../../../../crate/java/options.txt?raw";
import batch from "./GearSimBatch.java?raw";
import check from "./GearSimCheck.java?raw";
import process from "./GearSimProcess.java?raw";
import reply from "./GearSimReply.java?raw";
import run from "./GearSimRun.java?raw";
import recorder from "./Recorder.java?raw";

export const sources = {
  classes: [check, batch, run, process, reply, runner, loader, compiler],
  recorder,
  options,
};
