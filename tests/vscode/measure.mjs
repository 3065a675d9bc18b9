// Where things are in the view, and which of them are out of sight.

/** Runs in the view. A thing is in sight if it is whole, with nothing on top of it. */
export function measure(body) {
  const document = body.ownerDocument;
  const all = (selector) => [...body.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const isInSight = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
    ];
    return points.every((point) => element.contains(document.elementFromPoint(...point)));
  };
  const lost = (selector) =>
    all(selector)
      .filter((e) => !isInSight(e))
      .map((e) => e.textContent);
  const isBroken = (node, { index, 0: name }) => {
    const range = document.createRange();
    range.setStart(node, index);
    range.setEnd(node, index + name.length);
    return range.getClientRects().length > 1;
  };
  const brokenNames = all(".text :is(span, button)")
    .flatMap((element) => [...element.childNodes].filter((node) => node.data))
    .flatMap((node) =>
      [...node.data.matchAll(/[a-p]\d+-[a-p]\d+/g)].filter((name) => isBroken(node, name)),
    );
  const motion = document.getAnimations().map(({ effect }) => {
    const hole = effect.target.closest(".hole")?.dataset.hole;
    const [{ translate }] = effect.getKeyframes();
    const { duration, direction } = effect.getTiming();
    const fade = direction === "reverse" ? "fades out" : "fades in";
    return hole
      ? `${hole} ${translate ? `slides from ${translate}` : fade} in ${duration}`
      : "spark";
  });
  const { x, y, width, height } = all(".board")[0]?.getBoundingClientRect() ?? {};
  return {
    board: { x, y, width, height },
    holes: all(".hole")
      .map((hole) => JSON.stringify(hole.getBoundingClientRect()))
      .join(),
    lostBoard: lost("#board .hole"),
    lostFigures: lost("figure .hole, figcaption"),
    figures: all("figure .board").map((figure) => ({
      top: figure.getBoundingClientRect().top,
      pitch: figure.querySelector(".hole").getBoundingClientRect().width,
    })),
    lostButtons: lost("nav button, #close"),
    lostPrompt: lost(".instruction"),
    lostCaptions: lost("#captions .text"),
    brokenNames,
    motion: motion.sort(),
    boardScrolls: all(".frame").some(
      (e) => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth,
    ),
    scrollsSideways: all(".words").some((words) => words.scrollWidth > words.clientWidth),
  };
}
