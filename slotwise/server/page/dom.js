/** An element. Strings among its children become text nodes, so none is ever read as markup. */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

/** A cell or a constraint, as a person would write it. */
export function worded(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(worded).join(", ");
  if (value === null) return "";
  if (typeof value !== "object") return String(value);
  if (value.dontcare) return "don't care";
  if (value.either || value.any) return (value.either ?? value.any).map(worded).join(" or ");
  return Object.entries(value).map(([word, operand]) => `${word} ${worded(operand)}`).join(", ");
}
