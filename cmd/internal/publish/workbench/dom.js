// What all the scripts use.

const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// make returns an element with some attributes and children. A string among those stays text.
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function button(attributes, onclick, ...children) {
  return Object.assign(make("button", { type: "button", ...attributes }, ...children), { onclick });
}
