// The words of "Check my solution", in the current language.

import { state } from "../state.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const checkWords = () => (state.language === "ko" ? ko : en);
