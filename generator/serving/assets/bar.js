// What is always on the screen: the buttons, the build's progress, its error, and the last click's result.

import { button, counted, el, present } from "./dom.js";

const NOTICE_MILLISECONDS = 7000;
// A rebuild after a click is brief, and its progress would only flicker.
const PATIENCE_MILLISECONDS = 1200;

export function makeBar({ toggle, queue, warnings, undo }) {
  const buttons = {
    correct: button("Correct", toggle, { key: "e", class: "correct" }),
    queue: button("Queue", queue, { key: "q" }),
    warnings: button("", warnings, { hidden: true, class: "warnings", id: "warnings" }),
    undo: button("Undo", undo, { key: "u", hidden: true, class: "undo" }),
  };
  const said = el("span"), meter = el("progress", { "aria-label": "Build" });
  const progress = el("div", { class: "progress", hidden: true }, said, meter);
  const notice = el("div", { class: "notice", role: "status" });
  const failure = el("div");
  const node = el("div", { class: "dock" }, failure, notice, progress, el("div", { class: "bar", role: "toolbar", "aria-label": "sitegen" }, Object.values(buttons)));
  const unbuilt = document.documentElement.hasAttribute("data-unbuilt");
  let timer, idleAt = performance.now();

  function showProgress(status) {
    const stage = status ? status.stage : { doing: "Waiting for sitegen serve" };
    if (!stage) idleAt = performance.now();
    progress.hidden = !stage || (!unbuilt && performance.now() - idleAt < PATIENCE_MILLISECONDS);
    if (!stage) return;
    said.textContent = stage.total ? `${stage.doing}: ${stage.done.toLocaleString("en")} of ${stage.total.toLocaleString("en")} ${stage.unit}` : `${stage.doing}…`;
    if (stage.total) meter.value = stage.done / stage.total;
    else meter.removeAttribute("value");
  }

  return {
    node,
    buttons,
    show(status) {
      showProgress(status);
      if (!status) return;
      if (failure.textContent !== status.error) failure.replaceChildren(...present([status.error && el("pre", { role: "alert" }, status.error)]));
      Object.assign(buttons.warnings, { hidden: !status.remarks, title: "What the last build remarked on" });
      const label = status.warnings ? counted(status.warnings, "warning") : counted(status.remarks, "note");
      if (buttons.warnings.textContent !== label) buttons.warnings.textContent = label;
      Object.assign(buttons.undo, { hidden: !status.undo, title: `Undo: ${status.undo}` });
    },
    told: () => (notice.matches(".problem") ? "" : notice.textContent),
    tell(text, isProblem = false) {
      clearTimeout(timer);
      notice.textContent = text;
      notice.classList.toggle("problem", isProblem);
      timer = setTimeout(() => (notice.textContent = ""), NOTICE_MILLISECONDS * (isProblem ? 2 : 1));
    },
  };
}
