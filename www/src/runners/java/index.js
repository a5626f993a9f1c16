// Java's runner, with the Java that it needs. `gearsim check` has the same host.

import recorder from "./Recorder.java?raw";

export { default as template } from "./GearSimCheck.java?raw";
export { JavaRunner } from "./runner.js";

const host = import.meta.glob("../../../../crate/java/*.java", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const sources = { host: Object.values(host).map(String), recorder };
