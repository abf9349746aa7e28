// The paper that was last chosen. The choice holds until Sheetpress is started with another paper.

import { Stored } from "./store.js";

const usual = document.documentElement.dataset.paper;

export const paper = new Stored(`paper.${usual}`, usual);
