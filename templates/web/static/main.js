// Starts the page. Each module paints its own part of it whenever something in the store changes.

import "./files.js";
import "./keyboard.js";
import "./preview.js";
import "./printing.js";
import { repaint } from "./store.js";

repaint();
