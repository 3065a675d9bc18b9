// How much the coach can teach. Prints its table in docs/internals/performance.md.
import { seeded } from "../support/program.mjs";
import { figure, median, ms, row } from "./figures.mjs";
import { Pipe, timed } from "./pipe.mjs";

const pipe = new Pipe();
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function plans() {
  const problems = pipe.call("puzzle/list").puzzles.filter(({ name }) => /^english-/.test(name));
  const inPurges = problems.map(({ name }) => {
    pipe.ask("game/new", { name });
    return sum(pipe.call("game/plan").steps.map(({ purge, jumps }) => (purge ? jumps.length : 0)));
  });
  const mean = (sum(inPurges) / problems.length).toFixed(1);
  row(`Jumps in purges, in the plans of the ${problems.length} English problems`, `${mean} of 31`);
}

function loseAtRandom(random) {
  for (let state = pipe.call("game/new", { name: "english" }); state.status === "playing";) {
    const { jumps } = pipe.call("game/legalMoves");
    const { from, to } = jumps[random(jumps.length)];
    state = pipe.call("game/move", { from, to });
  }
}

function reviews() {
  const random = seeded(20270103);
  let explained = 0;
  const durations = Array.from({ length: 100 }, () => {
    loseAtRandom(random);
    return timed(() => {
      const review = pipe.ask("game/review");
      if (review.includes('"never"') || !review.includes('"no-plan"')) explained++;
    });
  });
  row("Random English losses whose review names the holes at fault", `${figure(explained)} of 100`);
  row(
    "The time of those reviews",
    `median ${ms(median(durations))}, worst ${ms(Math.max(...durations))}`,
  );
}

row("work", "measured");
console.log("|---|---|");
plans();
reviews();
await pipe.close();
