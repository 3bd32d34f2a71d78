// Every page reads without scripts, so all controls are made here and in the files that follow.

const root = new URL("..", document.currentScript.src);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

const labelled = (control, label) => (control.setAttribute("aria-label", label), control);
const link = (path, ...children) => element("a", { href: new URL(path, root) }, ...children);
const small = (...children) => element("small", {}, ...children);
const button = (text, onclick, className = "") => element("button", { type: "button", className, onclick }, text);
const field = (label, placeholder = label) =>
  labelled(element("input", { type: "search", placeholder, autocomplete: "off", spellcheck: false }), label);

const figure = new Intl.NumberFormat("en").format;
const outOf = (number, total) => `${figure(number)} of ${figure(total)}`;
const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** A function that loads a data file once. Data comes as a script, since a page on disk may not fetch. */
function dataLoader(file, name, prepare) {
  let loading;
  return () =>
    (loading ??= new Promise((resolve) => {
      if (self[name]) return resolve(prepare(self[name]));
      const script = element("script", { src: new URL(`assets/${file}`, root) });
      script.onload = () => resolve(prepare(self[name]));
      script.onerror = () => ((loading = undefined), resolve(null));
      document.head.append(script);
    }));
}
