// Building elements. Text only ever becomes a text node, so it can never become markup.

const SVG = "http://www.w3.org/2000/svg";

/** `h("p.note", {title: "…"}, "words", child)`. A child that is null or false is left out. */
export const h = (name, ...rest) => build((tag) => document.createElement(tag), name, rest);
export const svg = (name, ...rest) =>
  build((tag) => document.createElementNS(SVG, tag), name, rest);

function build(create, name, rest) {
  const [tag, ...classes] = name.split(".");
  const element = create(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "style") restyle(element, value);
    else if (key.startsWith("aria-") && value != null) element.setAttribute(key, value);
    else if (value != null && value !== false)
      element.setAttribute(key, value === true ? "" : value);
  }
  element.append(...present(rest));
  return element;
}

const present = (children) =>
  children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");

export function restyle(element, properties) {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, value);
}

/** Replace the children. If one had the focus, its like takes it, or else the element itself. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren(...present(children));
  if (focused && !focused.isConnected) {
    const name = (each) => each.getAttribute("aria-label") ?? each.textContent;
    const like = [...element.querySelectorAll(`${focused.localName}:not(:disabled)`)].find(
      (each) => name(each) === name(focused),
    );
    if (!like) element.tabIndex = -1;
    (like ?? element).focus({ preventScroll: true });
  }
  return element;
}

export function notify(message) {
  const notice = h("p.notice", { onclick: () => notice.remove() }, message);
  const notices = document.getElementById("notices");
  notices.hidePopover();
  notices.showPopover(); // again, to be above any dialog
  notices.replaceChildren(notice);
  setTimeout(() => notice.remove(), 9000);
}

export function report(error) {
  if (error.name === "AbortError") return;
  if (error.name !== "Problem") console.error(error);
  notify(error.message);
}

/** A handler that runs once at a time, marks its element busy, and reports what goes wrong. */
export const acting =
  (action, onError = report) =>
  async (event) => {
    const element = event.currentTarget;
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    try {
      await action(element);
    } catch (error) {
      onError(error);
    } finally {
      element.ariaBusy = null;
    }
  };

export const button = (label, action, kind = "", attributes = {}) =>
  h(`button.${kind}`, { type: "button", onclick: acting(action), ...attributes }, label);

/** `submit` is given the fields by name. What it throws is shown in the form. */
export function form(submit, ...children) {
  const trouble = h("p.trouble", { role: "alert" });
  const send = (element) => {
    trouble.textContent = "";
    return submit(Object.fromEntries(new FormData(element)), element);
  };
  const show = (error) => (error.name === "Problem" ? fill(trouble, error.message) : report(error));
  return h("form", { onsubmit: acting(send, show) }, children, trouble);
}

export const field = (label, control) => h("label.field", h("span", label), control);
export const input = (name, attributes = {}) =>
  h("input", { name, autocomplete: "off", ...attributes });
export const number = (name, value, min, max) => input(name, { type: "number", value, min, max });
export const check = (label, name, checked = false, value = null) =>
  h("label.check", input(name, { type: "checkbox", checked, value }), label);

/** `choices` are pairs of a value and its label. */
export const select = (name, choices, chosen, attributes = {}) =>
  h(
    "select",
    { name, ...attributes },
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

export function filePicker(label, accept, take, multiple = false) {
  const chosen = async (element) => {
    const files = [...element.files];
    element.value = "";
    if (files.length) await take(...files);
  };
  return h(
    "label.button",
    label,
    h("input.unseen", { type: "file", accept, multiple, onchange: acting(chosen) }),
  );
}

export const table = (headings, rows) =>
  h(
    ".scrolls",
    { tabindex: 0 },
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          headings.map((cell) => h("th", { scope: "col" }, cell)),
        ),
      ),
      h(
        "tbody",
        rows.map((row) =>
          h(
            "tr",
            row.map((cell) => h("td", cell)),
          ),
        ),
      ),
    ),
  );

export const section = (title, ...children) => h("section.sheet", h("h2", title), children);
export const row = (...children) => h(".row", children);
export const heading = (title, lead, ...actions) =>
  h("header.heading", h("div", h("h1", title), lead && h("p.lead", lead)), row(actions));

export function dialog(title, ...children) {
  const element = h(
    "dialog",
    { "aria-label": title, onclose: () => element.remove() },
    h("h2", title),
    children,
    button("×", () => element.close(), "close", { "aria-label": "Close" }),
  );
  document.body.append(element);
  element.showModal();
  return element;
}

export const confirmed = (title, words, label) =>
  new Promise((resolve) => {
    const asking = dialog(
      title,
      h("p", words),
      row(
        button("Cancel", () => asking.close()),
        button(label, () => asking.close("yes"), "primary"),
      ),
    );
    asking.addEventListener("close", () => resolve(asking.returnValue === "yes"));
  });

/** An address to pass on, with a button to copy it. */
export function linkField(label, hash) {
  const box = input(null, { readonly: true, value: `${location.origin}/${hash}` });
  const copy = async (element) => {
    box.select();
    // A server on a club's network is not a secure context, and so has no clipboard API.
    await (navigator.clipboard?.writeText(box.value) ?? document.execCommand("copy"));
    element.textContent = "Copied";
  };
  return h(".copyable", field(label, box), button("Copy", copy));
}

/** Runs `action` once calls have paused, and aborts the signal of any run that it replaces. */
export function debounced(action, signal, milliseconds = 300) {
  let latest;
  return () => {
    latest?.abort();
    latest = new AbortController();
    const own = AbortSignal.any([latest.signal, signal]);
    setTimeout(() => own.aborted || action(own).catch(report), milliseconds);
  };
}
