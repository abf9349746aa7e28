// The start. Each module paints its own part of the page whenever the state changes.

import "./masthead.js";
import "./files.js";
import "./preview.js";
import "./printing.js";
import { keep } from "./state.js";

keep();
