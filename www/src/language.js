// The words of the page, in the current language.

import { en } from "./messages/en.js";
import { ko } from "./messages/ko.js";
import { state } from "./state.js";

/** @typedef {typeof en} Words */

export const words = () => (state.language === "ko" ? ko : en);
