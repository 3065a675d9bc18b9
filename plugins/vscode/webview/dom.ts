// Text only ever enters the document through these, as text.

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The document has no #${id}.`);
  return found;
}

export function element(tag: string, className: string, ...children: (Node | string)[]) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function button(className: string, onClick: () => void, ...label: (Node | string)[]) {
  const made = element("button", className, ...label);
  made.addEventListener("click", onClick);
  return made;
}

/** A screen reader reads a live region again whenever its text is set. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function holeAt(target: EventTarget | null): HTMLElement | undefined {
  return (target instanceof Element && target.closest<HTMLElement>("[data-hole]")) || undefined;
}

export function setAttributes(target: Element, values: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(values)) {
    if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

const drawnFrom = new WeakMap<Element, string>();

/** Whether `source` differs from what was last given for this element. */
export function hasChanged(target: Element, source: unknown): boolean {
  const [before, now] = [drawnFrom.get(target), JSON.stringify(source)];
  drawnFrom.set(target, now);
  return now !== before;
}

/** Puts an element on a board. */
export function place(target: HTMLElement, { x, y } = { x: 0, y: 0 }): HTMLElement {
  Object.assign(target.style, { left: `${x}em`, top: `${y}em` });
  return target;
}

export function shape(className: string, attributes: Record<string, string>, tag = "path") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(made, { class: className, ...attributes });
  return made;
}

/** A sheet for shapes, as large as its board. The holes' labels say the same in words. */
export function layer(className: string, { width, height }: { width: number; height: number }) {
  return shape(className, { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, "svg");
}
