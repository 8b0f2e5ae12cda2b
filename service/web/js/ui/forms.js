// Buttons, fields and forms.

import { Problem } from "../api.js";
import { caption } from "../words.js";
import { fill, h } from "./dom.js";
import { report } from "./notices.js";

/** A handler that runs once at a time, marks its element busy, and reports what goes wrong. */
function acting(action) {
  return async (event) => {
    const element = event.currentTarget;
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    try {
      await action(element, event);
    } catch (error) {
      report(error);
    } finally {
      element.ariaBusy = null;
    }
  };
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

export const button = (label, action, kind = "", attributes = {}) =>
  h(`button.${kind}`, { type: "button", onclick: acting(action), ...attributes }, label);

/** A form's fields by name. A blank one is null, and a box is true, false or one of a list. */
export function valuesOf(element) {
  const values = {};
  for (const control of element.querySelectorAll("[name]")) {
    const { name, value, checked } = control;
    if (control.type !== "checkbox") values[name] = value.trim() || null;
    else if (!control.hasAttribute("value")) values[name] = checked;
    else values[name] = (values[name] ?? []).concat(checked ? value : []);
  }
  return values;
}

/** `submit` is given the values. A problem that it throws is shown in the form. */
export function form(submit, ...children) {
  const trouble = h("p.trouble", { role: "alert" });
  const onsubmit = acting(async (element) => {
    trouble.textContent = "";
    try {
      await submit(valuesOf(element));
    } catch (error) {
      if (!(error instanceof Problem) || !element.isConnected) throw error;
      fill(trouble, error.message).scrollIntoView({ block: "nearest" });
    }
  });
  return h("form", { onsubmit }, children, trouble);
}

export const field = (label, control) => h("label.field", h("span", label), control);
export const fields = (...abreast) => h(".fields", abreast);
export const withButton = (wide, control) => h(".with-button", wide, control);

export const input = (name, attributes = {}) =>
  h("input", { name, autocomplete: "off", ...attributes });
export const number = (name, attributes = {}) => input(name, { type: "number", ...attributes });

/** Boxes that share a name, each with a `value`, make a list. */
export const check = (label, name, checked = false, value = null) =>
  h("label.check", input(name, { type: "checkbox", checked, value }), label);

/** `choices` are pairs of a value and its label. */
export function select(name, choices, chosen, attributes = {}) {
  const option = ([value, label]) => h("option", { value, selected: value === chosen }, label);
  return h("select", { name, ...attributes }, choices.map(option));
}

/** Choices that are labelled with their own ids. */
export const captioned = (ids) => ids.map((id) => [id, caption(id)]);

export function filePicker(label, accept, take, multiple = false) {
  const onchange = acting(async (element) => {
    const files = [...element.files];
    element.value = "";
    if (files.length) await take(...files);
  });
  return h("label.button", label, h("input.unseen", { type: "file", accept, multiple, onchange }));
}

/** A place to drop a file, with a picker for those who cannot drag. */
export function dropZone(words, label, accept, take) {
  const ondrop = acting((_, { dataTransfer: { files } }) => files.length && take(files[0]));
  const ondragover = (event) => event.preventDefault();
  return h(".empty", { ondrop, ondragover }, h("p", words), filePicker(label, accept, take));
}
