// `printf`, `scanf` and their kin, which formats.h stands in for.

/** Follows the name of one, in a call that goes to formats.h. */
export const AS_ON_THE_JUDGE = "$judge";

/** The types of the arguments that come before each one's format. */
const BEFORE_FORMAT = {
  printf: [],
  fprintf: ["FILE*"],
  sprintf: ["char*"],
  snprintf: ["char*", "long"],
  scanf: [],
  fscanf: ["FILE*"],
  sscanf: ["char*"],
};

/** Matches any of their names. */
export const FORMATTERS = Object.keys(BEFORE_FORMAT).join("|");

/** The end of formats.h. */
export const DEFINITIONS = Object.entries(BEFORE_FORMAT)
  .map(([name, types]) => {
    const leading = types.map((type, index) => `, (${type})(long)slots[${index}]`).join("");
    return `
GEARSIM_DEFINE(${name}, ${Number(name.endsWith("scanf"))}, ${types.length}${leading})
#ifndef __cplusplus
#define ${name}${AS_ON_THE_JUDGE}(...) __gearsim_${name}(__GEARSIM_SLOTS(__VA_ARGS__))
#endif
`;
  })
  .join("");
