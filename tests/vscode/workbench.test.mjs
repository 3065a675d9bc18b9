import { coaching } from "./scenes/coaching.mjs";
import { files } from "./scenes/files.mjs";
import { games } from "./scenes/games.mjs";
import { keyboard } from "./scenes/keyboard.mjs";
import { notes } from "./scenes/notes.mjs";
import { playing } from "./scenes/playing.mjs";
import { prompts } from "./scenes/prompts.mjs";
import { recovery } from "./scenes/recovery.mjs";
import { speed } from "./scenes/speed.mjs";
import { inOneWindow } from "./stage.mjs";

inOneWindow({
  ...playing,
  ...speed,
  ...keyboard,
  ...notes,
  ...prompts,
  ...games,
  ...coaching,
  ...files,
  ...recovery,
});
