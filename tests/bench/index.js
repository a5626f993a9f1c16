// `npm run bench`: the speeds and sizes in docs/figures.md. It needs Linux, a JDK, g++ and Python 3.

import "../../scripts/build.js";
import { installBrowsers } from "../../scripts/browsers.js";
import { run } from "../../scripts/shell.js";

await installBrowsers();
run(["cargo", "build", "--quiet", "--release"]);

// These import the package, which exists only now.
await (await import("gearsim")).default();
const { besideBareReader, besideJava, checking, features, hardReading } = await import("./command.js");
const { checking: checkingInThePage } = await import("./checking.js");
const { inThePage } = await import("./page.js");

besideJava();
besideBareReader();
features();
hardReading();
checking();
await checkingInThePage();
await inThePage();
