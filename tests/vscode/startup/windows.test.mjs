// These are slow, since each loads the workbench.
import { reopening } from "../scenes/reopening.mjs";
import { starting } from "../scenes/starting.mjs";
import { inNewWindows, inOneWindow } from "../stage.mjs";

inNewWindows(starting);
inOneWindow(reopening);
