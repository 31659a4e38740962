/** The builder's look and greeting, and the page's words, as the server wrote them into the page. */
export const settings = JSON.parse(document.body.dataset.settings);

export function word(name, values = {}) {
  return settings.words[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}
