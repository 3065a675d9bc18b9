// Hints, aids, and the pages that explain the game.
import type { Aids, PageName } from "../protocol";
import { say } from "../words";
import { type Action, type Actions, holeOf } from "./action";

const search = (method: "game/hint" | "game/rewind", params?: object): Action => ({
  slow: "search",
  run: ({ daemon }) => daemon.search(method, params),
});

const page = (name: PageName): Action => ({
  slow: "search",
  run: ({ panel }) => panel.openPage(name),
});

const toggle = (aid: keyof Aids): Action => ({
  async run({ game, panel }) {
    const isOn = await game.toggle(aid);
    panel.tell({ text: `[${isOn ? "x" : " "}] ${say(`action.${aid}`)}` });
  },
});

export const coachActions: Actions = {
  hint: search("game/hint"),
  gentleHint: search("game/hint", { gentle: true }),
  rewind: search("game/rewind"),
  cancel: { anywhere: true, withoutGame: true, run: ({ daemon }) => daemon.cancelSearches() },
  verdict: toggle("verdict"),
  safeLandings: toggle("safeLandings"),
  guide: page("guide"),
  review: page("review"),
  tutorial: page("lessons"),
  library: page("puzzles"),
  describe: {
    async run(call) {
      call.panel.tell(await call.daemon.request("game/describe", { hole: holeOf(call) }));
    },
  },

  back: { internal: true, run: ({ panel }) => panel.backToGame() },
  follow: {
    internal: true,
    anywhere: true,
    async run({ argument, game, panel }) {
      const link = panel.page?.links[Number(argument)];
      panel.backToGame();
      if (link) await game.switchTo(link.method, link.params);
    },
  },
};
