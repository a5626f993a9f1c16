// The words of checking, in the current language.

import { computed } from "@preact/signals-core";
import { language } from "../page/preferences.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const checkWords = computed(() => (language.value === "ko" ? ko : en));
