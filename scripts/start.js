// `npm start`: builds the site and serves it on loopback.

import "./build.js";

const { preview } = await import("vite");
const server = await preview({ configFile: "www/vite.config.js" });
console.log(`\nGearSim is running at ${server.resolvedUrls?.local[0]}`);
